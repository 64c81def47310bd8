Package { #name : 'Depot-Tests' }
