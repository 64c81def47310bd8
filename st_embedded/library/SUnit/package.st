Package { #name : 'SUnit' }
