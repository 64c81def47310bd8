Package { #name : 'Stlive-Past' }
