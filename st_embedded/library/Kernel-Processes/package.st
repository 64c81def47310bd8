Package { #name : 'Kernel-Processes' }
