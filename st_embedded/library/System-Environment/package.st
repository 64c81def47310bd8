Package { #name : 'System-Environment' }
