"
The image has grown past its limit, probably through endless recursion or allocation.
"
Class {
	#name : 'OutOfMemory',
	#superclass : 'Error',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}
