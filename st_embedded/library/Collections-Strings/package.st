Package { #name : 'Collections-Strings' }
