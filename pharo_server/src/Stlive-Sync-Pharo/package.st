Package { #name : 'Stlive-Sync-Pharo' }
