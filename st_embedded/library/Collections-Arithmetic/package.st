Package { #name : 'Collections-Arithmetic' }
