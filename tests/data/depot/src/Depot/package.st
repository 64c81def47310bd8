Package { #name : 'Depot' }
