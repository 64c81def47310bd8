Package { #name : 'Chronology' }
