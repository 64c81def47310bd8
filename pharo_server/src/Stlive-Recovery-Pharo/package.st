Package { #name : 'Stlive-Recovery-Pharo' }
