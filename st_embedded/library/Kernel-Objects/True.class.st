"
The class of true.
"
Class {
	#name : 'True',
	#superclass : 'Boolean',
	#category : 'Kernel-Objects',
	#package : 'Kernel-Objects'
}
