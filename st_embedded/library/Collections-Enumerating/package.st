Package { #name : 'Collections-Enumerating' }
