Package { #name : 'Stlive-Browse' }
