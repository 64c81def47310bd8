Package { #name : 'Stlive-Testing' }
