Package { #name : 'Kernel-Classes' }
