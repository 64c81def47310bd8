Package { #name : 'Stlive-Server-Embedded' }
