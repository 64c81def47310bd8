Package { #name : 'Regex' }
