Package { #name : 'Stlive-Types' }
