Package { #name : 'Collections-Streams' }
