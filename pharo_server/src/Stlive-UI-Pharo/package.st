Package { #name : 'Stlive-UI-Pharo' }
