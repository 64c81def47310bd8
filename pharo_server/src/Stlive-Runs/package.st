Package { #name : 'Stlive-Runs' }
