Package { #name : 'Stlive-Recording-Pharo' }
