"
I tell a recorder what one primitive is about to overwrite, and then run it. Where it fails, its own method goes on as it would without me.
"
Class {
	#name : 'StlivePharoWrappedPrimitive',
	#superclass : 'Object',
	#instVars : [
		'method',
		'number',
		'recorder',
		'itemsSite',
		'lostSite'
	],
	#category : 'Stlive-Recording-Pharo',
	#package : 'Stlive-Recording-Pharo'
}

{ #category : 'instance creation' }
StlivePharoWrappedPrimitive class >> on: aMethod for: aRecorder [

	^ self new setMethod: aMethod recorder: aRecorder
]

{ #category : 'running' }
StlivePharoWrappedPrimitive >> in: anObject at: anIndex put: aValue [
	"By far the commonest, so it makes no Array unless it fails."

	recorder seesChanges ifTrue: [
		| old |
		old := self object: anObject at: anIndex.
		old == self ifFalse: [ recorder noteChange: anIndex in: anObject old: old ] ].
	(number = 61 ifTrue: [ self object: anObject at: anIndex put: aValue ] ifFalse: [ self text: anObject at: anIndex put: aValue ]) == self
		ifFalse: [ ^ aValue ].
	^ self run: anObject withArgs: { anIndex. aValue } method: method
]

{ #category : 'noting' }
StlivePharoWrappedPrimitive >> noteAllFieldsOf: anObject [

	1 to: (StliveExecution current classOf: anObject) instSize do: [ :index | self noteField: index of: anObject ].
	self noteAllItemsOf: anObject
]

{ #category : 'noting' }
StlivePharoWrappedPrimitive >> noteAllItemsOf: anObject [

	self noteItemsOf: anObject from: 1 to: (StliveExecution current sizeOf: anObject)
]

{ #category : 'noting' }
StlivePharoWrappedPrimitive >> noteBuffersAmong: arguments and: aReceiver [

	(StliveExecution current classOf: aReceiver) isBits ifTrue: [ self noteAllItemsOf: aReceiver ].
	arguments do: [ :each | (StliveExecution current classOf: each) isBits ifTrue: [ self noteAllItemsOf: each ] ]
]

{ #category : 'noting' }
StlivePharoWrappedPrimitive >> noteCallOn: aReceiver with: arguments [

	| count |
	count := arguments size.
	number = 105 ifTrue: [ ^ self noteItemsOf: aReceiver from: (arguments at: 1) to: (arguments at: 2) ].
	(number = 61 or: [ number = 64 or: [ number = 166 ] ]) ifTrue: [
		^ self noteItem: (arguments at: count - 1) of: (count > 2 ifTrue: [ arguments at: count - 2 ] ifFalse: [ aReceiver ]) ].
	(number = 74 or: [ number = 174 ]) ifTrue: [
		^ self noteField: (arguments at: count - 1) of: (count > 2 ifTrue: [ arguments at: count - 2 ] ifFalse: [ aReceiver ]) ].
	number >= 615 ifTrue: [ ^ self noteNumberIn: aReceiver at: (arguments at: 1) ].
	number = 145 ifTrue: [ ^ self noteAllItemsOf: aReceiver ].
	number = 168 ifTrue: [ ^ self noteAllFieldsOf: aReceiver ].
	number = 117 ifTrue: [ ^ self noteBuffersAmong: arguments and: aReceiver ].
	number = 115 ifTrue: [ ^ self noteLossOf: aReceiver ].
	number = 184 ifTrue: [ ^ (StliveExecution current classOf: aReceiver) isBits ifTrue: [ self noteLossOf: aReceiver ] ].
	number = 160 ifTrue: [ ^ self noteLossOf: arguments last ].
	{ aReceiver. arguments at: 1 } do: [ :objects | objects class == Array ifTrue: [ objects do: [ :each | self noteLossOf: each ] ] ]
]

{ #category : 'noting' }
StlivePharoWrappedPrimitive >> noteField: anIndex of: anObject [
	"Counting the slots first."

	| slots |
	(anIndex class == SmallInteger and: [ anIndex > 0 ]) ifFalse: [ ^ self ].
	slots := (StliveExecution current classOf: anObject) instSize.
	anIndex > slots ifTrue: [ ^ self noteItem: anIndex - slots of: anObject ].
	recorder
		noteChange: (StliveSite kind: #slot code: nil pc: nil index: anIndex)
		in: anObject
		old: (StliveExecution current slotAt: anIndex of: anObject)
]

{ #category : 'noting' }
StlivePharoWrappedPrimitive >> noteItem: anIndex of: anObject [

	| old |
	old := self object: anObject at: anIndex.
	old == self ifFalse: [ recorder noteChange: anIndex in: anObject old: old ]
]

{ #category : 'noting' }
StlivePharoWrappedPrimitive >> noteItemsOf: anObject from: first to: last [

	(first class == SmallInteger and: [ last class == SmallInteger and: [ first >= 1 and: [ last >= first ] ] ]) ifFalse: [ ^ self ].
	last <= (StliveExecution current sizeOf: anObject) ifFalse: [ ^ self ].
	(StliveExecution current itemsOf: anObject from: first to: last) ifNotNil: [ :old |
		recorder noteChange: itemsSite in: anObject old: { first. old. nil } ]
]

{ #category : 'noting' }
StlivePharoWrappedPrimitive >> noteLossOf: anObject [

	recorder noteChange: lostSite in: anObject old: nil
]

{ #category : 'noting' }
StlivePharoWrappedPrimitive >> noteNumberIn: anObject at: anOffset [
	"It has eight bytes at most."

	anOffset class == SmallInteger ifTrue: [
		self noteItemsOf: anObject from: anOffset + 1 to: (anOffset + 8 min: (StliveExecution current sizeOf: anObject)) ]
]

{ #category : 'primitives' }
StlivePharoWrappedPrimitive >> object: anObject at: anIndex [
	"These three answer me where they fail."

	<primitive: 60>
	^ self
]

{ #category : 'primitives' }
StlivePharoWrappedPrimitive >> object: anObject at: anIndex put: aValue [

	<primitive: 61>
	^ self
]

{ #category : 'running' }
StlivePharoWrappedPrimitive >> run: aReceiver with: arguments [

	recorder seesChanges ifTrue: [ self noteCallOn: aReceiver with: arguments ].
	^ self run: aReceiver withArgs: arguments method: method
]

{ #category : 'primitives' }
StlivePharoWrappedPrimitive >> run: aReceiver withArgs: arguments method: aMethod [

	<primitive: 188>
	^ self primitiveFailed
]

{ #category : 'initialization' }
StlivePharoWrappedPrimitive >> setMethod: aMethod recorder: aRecorder [

	method := aMethod.
	number := aMethod primitive.
	recorder := aRecorder.
	itemsSite := StliveSite kind: #items.
	lostSite := StliveSite kind: #lost
]

{ #category : 'primitives' }
StlivePharoWrappedPrimitive >> text: aString at: anIndex put: aCharacter [

	<primitive: 64>
	^ self
]
