"
The class of false.
"
Class {
	#name : 'False',
	#superclass : 'Boolean',
	#category : 'Kernel-Objects',
	#package : 'Kernel-Objects'
}
