Package { #name : 'Stlive-Runs-Embedded' }
