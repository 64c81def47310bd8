Package { #name : 'Files' }
