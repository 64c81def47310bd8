Package { #name : 'Stlive-Agent-Embedded' }
