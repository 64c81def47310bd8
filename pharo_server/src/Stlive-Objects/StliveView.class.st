"
I am what a reference stands for: something with named parts and, perhaps, items that come in pages. I remember the parts that I served last, because clients assign by the name that they were shown.
"
Class {
	#name : 'StliveView',
	#superclass : 'Object',
	#instVars : [
		'keeper',
		'served'
	],
	#category : 'Stlive-Objects',
	#package : 'Stlive-Objects'
}

{ #category : 'accessing' }
StliveView >> describeInto: aDictionary [
	"Add what a page of my parts says about me."
]

{ #category : 'accessing' }
StliveView >> frame [
	"The frame in which to evaluate a new value for a part, if any."

	^ nil
]

{ #category : 'testing' }
StliveView >> hasObject [
	"Whether I show the slots of one #object."

	^ false
]

{ #category : 'parts' }
StliveView >> itemCount [
	"nil if I have no items at all."

	^ nil
]

{ #category : 'parts' }
StliveView >> itemsAfter: anOffset count: aCount [

	^ #(  )
]

{ #category : 'accessing' }
StliveView >> keeper [
	"Who holds my reference, and will hold those of my parts."

	^ keeper
]

{ #category : 'parts' }
StliveView >> namedParts [

	^ #(  )
]

{ #category : 'accessing' }
StliveView >> object [

	^ StliveError code: 'bad_request' message: 'This reference is a group of variables, not an object.'
]

{ #category : 'past' }
StliveView >> pastScope [
	"What evaluates code on my object, if that is one of the past."

	^ nil
]

{ #category : 'accessing' }
StliveView >> prepareNamedParts [
	"Sent before #namedParts, outside its guard."
]

{ #category : 'past' }
StliveView >> presentOf: aValue [
	"The object that one of my parts, or my own, is today."

	^ aValue
]

{ #category : 'serving' }
StliveView >> serve: someParts with: aPrinter [

	(served isNil or: [ served size > 20000 ]) ifTrue: [ served := Dictionary new ].
	^ someParts asArray collect: [ :each |
		  each nameWith: aPrinter besides: served.
		  served at: each name asString put: each.
		  each asJsonWith: aPrinter ]
]

{ #category : 'past' }
StliveView >> servedPartNamed: aName [

	^ served ifNotNil: [ served at: aName ifAbsent: [ nil ] ]
]

{ #category : 'serving' }
StliveView >> writablePartNamed: aName [

	| part |
	part := self servedPartNamed: aName.
	part ifNil: [
		part := self namedParts
			        detect: [ :each | each name asString = aName ]
			        ifNone: [ StliveError code: 'not_found' message: 'There is no variable ' , aName , ' here.' ] ].
	part isWritable ifFalse: [ StliveError code: 'read_only' message: aName , ' cannot be assigned.' ].
	^ part
]
