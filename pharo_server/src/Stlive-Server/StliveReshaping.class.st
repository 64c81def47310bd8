"
I am one change of classes, in any number of steps, that other processes see all at once. From the first step that moves a slot until my end, there is a StliveStandstill; a change of methods alone costs nothing.

Old code, which frames and blocks keep, addresses slots by position. Each runtime mends it whenever it rebuilds a class, so that it reaches the slot of the same name or signals an error. Only I know which slots have a new name, and pass that on at my end.
"
Class {
	#name : 'StliveReshaping',
	#superclass : 'Object',
	#instVars : [
		'standstill',
		'carried',
		'isAnnounced'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveReshaping class >> current [

	^ StliveCurrentReshaping value
]

{ #category : 'running' }
StliveReshaping class >> during: aBlock [
	"One that is begun inside another is part of it."

	| reshaping |
	self current ifNotNil: [ ^ aBlock value ].
	reshaping := self new.
	StliveCurrentReshaping value: reshaping.
	^ aBlock ensure: [ reshaping end ]
]

{ #category : 'accessing' }
StliveReshaping class >> familyOf: aBehavior [
	"It, and all that get their slots from it."

	| found pending |
	found := IdentitySet new.
	pending := OrderedCollection with: aBehavior.
	[ pending isEmpty ] whileFalse: [
		| each |
		each := pending removeLast.
		(found includes: each) ifFalse: [
			pending addAll: (found add: each) subclasses.
			(each instanceSide isKindOf: Trait) ifTrue: [ pending addAll: each traitUsers ] ] ].
	^ found asArray
]

{ #category : 'reshaping' }
StliveReshaping >> announce [
	"Sent before the first step that may move a slot."

	isAnnounced ifTrue: [ ^ self ].
	isAnnounced := true.
	self tellServices: [ :each | each aboutToReshape ]
]

{ #category : 'running' }
StliveReshaping >> carry: oldName to: newName in: aBehavior [
	"Sent before the values of a slot are read, to be written back after it has been moved or renamed."

	self standstill.
	(self class familyOf: aBehavior) do: [ :each | carried add: { each. oldName asSymbol. newName asSymbol } ]
]

{ #category : 'running' }
StliveReshaping >> end [

	[
	(carried select: [ :each | each first allInstVarNames includes: each last ])
		ifNotEmpty: [ :renames |
			self standstill.
			StliveExecution current followRenamedSlots: renames asArray ] ] ensure: [
		StliveCurrentReshaping value: nil.
		[ isAnnounced ifTrue: [ self tellServices: [ :each | each reshaped ] ] ] ensure: [ standstill ifNotNil: [ standstill end ] ] ]
]

{ #category : 'initialization' }
StliveReshaping >> initialize [

	super initialize.
	carried := OrderedCollection new.
	isAnnounced := false
]

{ #category : 'running' }
StliveReshaping >> standstill [
	"Begins one, unless one is in force."

	(standstill notNil and: [ standstill isOver ]) ifTrue: [
		standstill end.
		standstill := nil ].
	standstill ifNil: [ standstill := StliveStandstill begin ].
	self announce.
	^ standstill
]

{ #category : 'private' }
StliveReshaping >> tellServices: aBlock [

	StliveServer isServing ifTrue: [ StliveRole busyDuring: [ StliveServer current servicesDo: aBlock ] ]
]
