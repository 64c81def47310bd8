Package { #name : 'Kernel-Methods' }
