Package { #name : 'Stlive-Tracking-Pharo' }
