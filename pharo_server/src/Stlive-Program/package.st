Package { #name : 'Stlive-Program' }
