"
I execute a part of a process's code in place of the virtual machine, from inside that process, as a debugger's step does.
"
Class {
	#name : 'StliveDriver',
	#superclass : 'Object',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'driving' }
StliveDriver >> proceedIn: aContext [
	"Take the process over at aContext. Never returns."

	self subclassResponsibility
]

{ #category : 'driving' }
StliveDriver >> wantsBlock: aContext [
	"Whether to take over a block that native code has just entered."

	^ self subclassResponsibility
]
