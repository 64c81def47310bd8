Package { #name : 'Stlive-Breakpoints' }
