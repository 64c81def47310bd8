Package { #name : 'Kernel-Changes' }
