Package { #name : 'Stlive-Sync-Embedded' }
