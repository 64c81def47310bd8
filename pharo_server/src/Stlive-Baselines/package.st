Package { #name : 'Stlive-Baselines' }
