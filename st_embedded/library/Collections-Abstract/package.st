Package { #name : 'Collections-Abstract' }
