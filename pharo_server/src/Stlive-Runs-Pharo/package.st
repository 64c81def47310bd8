Package { #name : 'Stlive-Runs-Pharo' }
