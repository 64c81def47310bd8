Package { #name : 'Stlive-Sync' }
