Package { #name : 'Stlive-Coverage' }
