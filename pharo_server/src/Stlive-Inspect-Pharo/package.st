Package { #name : 'Stlive-Inspect-Pharo' }
