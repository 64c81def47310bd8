Package { #name : 'Lab' }
