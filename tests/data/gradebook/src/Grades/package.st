Package { #name : 'Grades' }
