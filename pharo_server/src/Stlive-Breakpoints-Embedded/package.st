Package { #name : 'Stlive-Breakpoints-Embedded' }
