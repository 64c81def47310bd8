Package { #name : 'Stlive-Inspect' }
