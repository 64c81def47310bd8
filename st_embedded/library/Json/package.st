Package { #name : 'Json' }
