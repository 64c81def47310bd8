Package { #name : 'Collections-Copying' }
