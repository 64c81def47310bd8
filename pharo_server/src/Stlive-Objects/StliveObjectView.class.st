"
I show an object: its slots by name and, as items, a collection's elements or another object's indexed fields. Items run user code, so callers guard them.
"
Class {
	#name : 'StliveObjectView',
	#superclass : 'StliveView',
	#instVars : [
		'object',
		'class',
		'expression'
	],
	#category : 'Stlive-Objects',
	#package : 'Stlive-Objects'
}

{ #category : 'instance creation' }
StliveObjectView class >> on: anObject reachedBy: anExpression keeper: aKeeper [

	^ self new setObject: anObject expression: anExpression keeper: aKeeper
]

{ #category : 'accessing' }
StliveObjectView >> describeInto: aDictionary [

	(StliveHost current ownViewsOf: object keeper: keeper) ifNotNil: [ :views | aDictionary at: 'views' put: (keeper add: views) ]
]

{ #category : 'private' }
StliveObjectView >> elementAt: anIndex [

	^ StlivePart
		  named: anIndex printString
		  value: (object at: anIndex)
		  reachedBy: (self send: 'at: ' , anIndex printString)
		  writer: [ :new | object at: anIndex put: new ]
]

{ #category : 'private' }
StliveObjectView >> entriesAt: indexes [

	| parts index |
	parts := OrderedCollection new.
	index := 0.
	object keysAndValuesDo: [ :key :value |
		(index := index + 1) >= indexes first ifTrue: [ parts add: ((self entry: key value: value) beEntry: index) ].
		index = indexes last ifTrue: [ ^ parts ] ].
	^ parts
]

{ #category : 'private' }
StliveObjectView >> entry: aKey value: aValue [

	^ StlivePart
		  named: aKey
		  value: aValue
		  reachedBy: ((self isLiteral: aKey) ifTrue: [ self send: 'at: ' , aKey printString ])
		  writer: [ :new | object at: aKey put: new ]
]

{ #category : 'accessing' }
StliveObjectView >> expression [

	^ expression
]

{ #category : 'private' }
StliveObjectView >> fieldAt: anIndex [

	^ StlivePart
		  named: anIndex printString
		  value: (object basicAt: anIndex)
		  reachedBy: (self send: 'basicAt: ' , anIndex printString)
		  writer: [ :new | object basicAt: anIndex put: new ]
]

{ #category : 'testing' }
StliveObjectView >> hasObject [

	^ true
]

{ #category : 'private' }
StliveObjectView >> isLiteral: aKey [
	"An equal literal is not the same key to a dictionary that compares by identity."

	| keyClass |
	keyClass := StliveExecution current classOf: aKey.
	({ SmallInteger. UndefinedObject. True. False } includes: keyClass) ifTrue: [ ^ true ].
	keyClass == Character ifTrue: [ ^ aKey codePoint between: 33 and: 126 ].
	(keyClass includesBehavior: Symbol) ifTrue: [ ^ aKey size < 200 ].
	^ (keyClass includesBehavior: String) and: [ aKey size < 200 and: [ (object isKindOf: IdentityDictionary) not ] ]
]

{ #category : 'parts' }
StliveObjectView >> itemCount [

	(class includesBehavior: CompiledCode) ifTrue: [ ^ nil ].
	(class includesBehavior: Collection) ifTrue: [ ^ object size ].
	^ (class isVariable and: [ (class includesBehavior: Object) and: [ (class includesBehavior: Number) not ] ])
		  ifTrue: [ object basicSize ]
]

{ #category : 'parts' }
StliveObjectView >> itemsAfter: anOffset count: aCount [

	| indexes |
	indexes := anOffset + 1 to: (anOffset + aCount min: (self itemCount ifNil: [ 0 ])).
	indexes ifEmpty: [ ^ #(  ) ].
	(class includesBehavior: Collection) ifFalse: [ ^ indexes collect: [ :each | self fieldAt: each ] ].
	object isDictionary ifTrue: [ ^ self entriesAt: indexes ].
	(object isSequenceable and: [ (object isKindOf: LinkedList) not ]) ifTrue: [
		^ indexes collect: [ :each | self elementAt: each ] ].
	^ self membersAt: indexes
]

{ #category : 'private' }
StliveObjectView >> membersAt: indexes [

	| parts index |
	parts := OrderedCollection new.
	index := 0.
	object do: [ :each |
		(index := index + 1) >= indexes first ifTrue: [
			parts add: (StlivePart
					 named: index printString
					 value: each
					 reachedBy: (self send: 'asArray at: ' , index printString)
					 writer: nil) ].
		index = indexes last ifTrue: [ ^ parts ] ].
	^ parts
]

{ #category : 'parts' }
StliveObjectView >> namedParts [

	^ self slotsReachedBy: [ :name | self send: 'instVarNamed: ' , name asString printString ]
]

{ #category : 'accessing' }
StliveObjectView >> object [

	^ object
]

{ #category : 'private' }
StliveObjectView >> send: aMessageText [

	^ expression ifNotNil: [ '(' , expression , ' ' , aMessageText , ')' ]
]

{ #category : 'initialization' }
StliveObjectView >> setObject: anObject expression: anExpression keeper: aKeeper [

	object := anObject.
	class := StliveExecution current classOf: anObject.
	expression := anExpression.
	keeper := aKeeper
]

{ #category : 'parts' }
StliveObjectView >> slotsReachedBy: aBlock [

	^ class allInstVarNames collect: [ :name |
		  StlivePart
			  named: name
			  value: (StliveExecution current slotNamed: name of: object)
			  reachedBy: (aBlock value: name)
			  writer: [ :new | StliveExecution current slotNamed: name of: object put: new ] ]
]
