"
A variable that each process sets for itself.
"
Class {
	#name : 'ProcessLocalVariable',
	#superclass : 'ProcessSpecificVariable',
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'accessing' }
ProcessLocalVariable class >> value: anObject [

	^ self soleInstance value: anObject
]

{ #category : 'accessing' }
ProcessLocalVariable >> value: anObject [

	^ Processor activeProcess psValueAt: self put: anObject
]
