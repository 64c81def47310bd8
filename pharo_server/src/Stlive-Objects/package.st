Package { #name : 'Stlive-Objects' }
