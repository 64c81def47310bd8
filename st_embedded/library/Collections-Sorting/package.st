Package { #name : 'Collections-Sorting' }
