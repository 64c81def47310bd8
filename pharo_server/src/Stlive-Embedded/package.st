Package { #name : 'Stlive-Embedded' }
