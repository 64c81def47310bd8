Package { #name : 'Collections-Text' }
