Package { #name : 'Stlive-Testing-Pharo' }
