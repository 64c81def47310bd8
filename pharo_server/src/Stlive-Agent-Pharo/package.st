Package { #name : 'Stlive-Agent-Pharo' }
