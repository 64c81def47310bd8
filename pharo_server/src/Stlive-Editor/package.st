Package { #name : 'Stlive-Editor' }
