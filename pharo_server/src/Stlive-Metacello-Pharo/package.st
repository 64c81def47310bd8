Package { #name : 'Stlive-Metacello-Pharo' }
