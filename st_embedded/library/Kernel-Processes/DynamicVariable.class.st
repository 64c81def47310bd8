"
A variable that has a value while a block runs, in that process only.
"
Class {
	#name : 'DynamicVariable',
	#superclass : 'ProcessSpecificVariable',
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'accessing' }
DynamicVariable class >> value: anObject during: aBlock [

	^ self soleInstance value: anObject during: aBlock
]

{ #category : 'accessing' }
DynamicVariable >> value: anObject during: aBlock [

	| process previous |
	process := Processor activeProcess.
	previous := process psValueAt: self.
	^ [ process psValueAt: self put: anObject. aBlock value ] ensure: [ process psValueAt: self put: previous ]
]
