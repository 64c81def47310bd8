Package { #name : 'Depot-Reports' }
