Package { #name : 'Stlive-Breakpoints-Pharo' }
