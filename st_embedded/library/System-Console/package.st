Package { #name : 'System-Console' }
