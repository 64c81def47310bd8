Package { #name : 'BaselineOfDepot' }
