Package { #name : 'Stlive-Recovery-Embedded' }
