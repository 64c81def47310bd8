Package { #name : 'Collections-Unordered' }
