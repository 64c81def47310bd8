Package { #name : 'Stlive-Recording-Embedded' }
