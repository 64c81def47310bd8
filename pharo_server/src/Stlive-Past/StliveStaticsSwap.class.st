"
I put the past's values into class variables, class-side slots and globals, for as long as one block runs in a guard. No process of the user's runs meanwhile, since the guard is above them. If the block waits, they would: so a process just below the guard then gives today's values back at once.

values are associations from a StlivePlace, whose field is the index of a slot, to its value.
"
Class {
	#name : 'StliveStaticsSwap',
	#superclass : 'Object',
	#instVars : [
		'values',
		'today',
		'isOver',
		'wasCutShort'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StliveStaticsSwap class >> of: someAssociations [

	^ self new setValues: someAssociations
]

{ #category : 'running' }
StliveStaticsSwap >> during: aBlock [
	"Signals an Error if aBlock has assigned one of them, or has waited."

	| isAssigned value |
	value := self printDuring: [
		         | answer |
		         answer := aBlock value.
		         isAssigned := isOver not and: [ values anySatisfy: [ :each | (self valueAt: each key) ~~ each value ] ].
		         answer ].
	isAssigned ifTrue: [ Error signal: 'The past cannot be changed, and this would assign a class variable or a global.' ].
	^ value
]

{ #category : 'running' }
StliveStaticsSwap >> printDuring: aBlock [

	| value |
	values ifEmpty: [ ^ aBlock value ].
	value := StliveRecords current holdingStatics: [
		         today := values collect: [ :each | self valueAt: each key ].
		         self startSentinel.
		         [
		         isOver ifFalse: [ values do: [ :each | self put: each value at: each key ] ].
		         aBlock value ] ensure: [ self restore ] ].
	wasCutShort ifTrue: [ Error signal: 'Code that runs in the past cannot wait.' ].
	^ value
]

{ #category : 'private' }
StliveStaticsSwap >> put: aValue at: aPlace [

	StliveExecution current slotAt: aPlace field of: aPlace holder put: aValue
]

{ #category : 'private' }
StliveStaticsSwap >> restore [

	isOver ifTrue: [ ^ self ].
	values with: today do: [ :each :value | self put: value at: each key ].
	isOver := true
]

{ #category : 'initialization' }
StliveStaticsSwap >> setValues: someAssociations [

	values := someAssociations.
	isOver := wasCutShort := false
]

{ #category : 'private' }
StliveStaticsSwap >> startSentinel [
	"In the role of the past, StlivePastFence would not let it."

	| role |
	role := StliveRole value.
	StliveRole value: #busy.
	StliveServer current
		fork: [
			isOver ifFalse: [ wasCutShort := true ].
			self restore ]
		named: 'sentinel'
		at: StliveServer current guardPriority - 1.
	StliveRole value: role
]

{ #category : 'private' }
StliveStaticsSwap >> valueAt: aPlace [

	^ StliveExecution current slotAt: aPlace field of: aPlace holder
]
