Package { #name : 'Stlive-Recording' }
