Package { #name : 'Stlive-Tracking-Embedded' }
