Package { #name : 'Kernel-Network' }
