Package { #name : 'Stlive-Browse-Embedded' }
