Package { #name : 'Stlive-Recovery' }
