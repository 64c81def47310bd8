Package { #name : 'Stlive-State' }
