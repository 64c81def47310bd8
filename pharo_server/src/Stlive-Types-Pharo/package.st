Package { #name : 'Stlive-Types-Pharo' }
