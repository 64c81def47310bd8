Package { #name : 'BaselineOfStlive' }
