"
Something tried to change an object that is read-only, such as a Symbol.
"
Class {
	#name : 'ModificationForbidden',
	#superclass : 'Error',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}
