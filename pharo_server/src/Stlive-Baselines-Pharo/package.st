Package { #name : 'Stlive-Baselines-Pharo' }
