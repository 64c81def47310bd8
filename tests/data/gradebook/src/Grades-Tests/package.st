Package { #name : 'Grades-Tests' }
