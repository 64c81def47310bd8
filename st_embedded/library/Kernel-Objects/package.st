Package { #name : 'Kernel-Objects' }
