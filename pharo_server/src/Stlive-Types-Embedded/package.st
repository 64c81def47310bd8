Package { #name : 'Stlive-Types-Embedded' }
