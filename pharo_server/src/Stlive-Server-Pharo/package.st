Package { #name : 'Stlive-Server-Pharo' }
