Package { #name : 'Chronology-Printing' }
