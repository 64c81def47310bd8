Package { #name : 'Collections-Support' }
