"
The condition of `assert:` was false.
"
Class {
	#name : 'AssertionFailure',
	#superclass : 'Error',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}
