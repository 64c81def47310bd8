Package { #name : 'Stlive-Causes' }
