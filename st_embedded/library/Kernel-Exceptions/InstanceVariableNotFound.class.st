"
A slot was asked for by a name that its class does not have.
"
Class {
	#name : 'InstanceVariableNotFound',
	#superclass : 'Error',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}
