Package { #name : 'Kernel-Reflection' }
