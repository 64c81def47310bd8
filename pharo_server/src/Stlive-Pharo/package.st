Package { #name : 'Stlive-Pharo' }
