Package { #name : 'Collections-Sequenceable' }
