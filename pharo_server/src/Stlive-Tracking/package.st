Package { #name : 'Stlive-Tracking' }
