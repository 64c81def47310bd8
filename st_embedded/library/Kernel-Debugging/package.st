Package { #name : 'Kernel-Debugging' }
