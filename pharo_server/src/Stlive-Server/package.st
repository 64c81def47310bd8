Package { #name : 'Stlive-Server' }
