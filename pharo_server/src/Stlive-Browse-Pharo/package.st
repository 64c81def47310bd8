Package { #name : 'Stlive-Browse-Pharo' }
