Package { #name : 'Stlive-Agent' }
