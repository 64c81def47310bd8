"
I find the objects that point to one, apart from the server's own, and say through which slots.
"
Class {
	#name : 'StliveReferrersCommand',
	#superclass : 'StliveInspectCommand',
	#category : 'Stlive-Inspect',
	#package : 'Stlive-Inspect'
}

{ #category : 'accessing' }
StliveReferrersCommand class >> op [

	^ 'object.referrers'
]

{ #category : 'executing' }
StliveReferrersCommand >> execute [

	| object found printer first |
	object := self objectAt: 'ref'.
	Smalltalk garbageCollect.
	found := object pointersTo asArray reject: [ :each | self isServers: each ].
	printer := self printer.
	first := (self at: 'offset') + 1.
	^ { 'total' -> found size.
	  'items' -> ((first to: (first - 1 + ((self at: 'limit') min: 1000) min: found size)) asArray collect: [ :index |
		   { 'value' -> (printer describe: (found at: index)).
		   'via' -> (self placesOf: object in: (found at: index)) } asDictionary ]) } asDictionary
]

{ #category : 'private' }
StliveReferrersCommand >> isServers: anObject [

	| class |
	class := StliveExecution current classOf: anObject.
	class == Context ifTrue: [ ^ anObject isDead or: [ (StliveOrigins current isApplication: anObject compiledCode method) not ] ].
	(class includesBehavior: BlockClosure) ifTrue: [ ^ StliveOrigins current isServer: anObject compiledBlock method ].
	^ class name beginsWith: 'Stlive'
]

{ #category : 'private' }
StliveReferrersCommand >> placesOf: anObject in: aReferrer [

	| class places |
	class := StliveExecution current classOf: aReferrer.
	(StliveScript playground keys detect: [ :each | (StliveScript playground at: each) == aReferrer ] ifNone: [ nil ]) ifNotNil: [ :name |
		^ { 'playground variable ' , name } ].
	class == Context ifTrue: [ ^ #(  ) ].
	places := (class allInstVarNames select: [ :each | (StliveExecution current slotNamed: each of: aReferrer) == anObject ]) asOrderedCollection.
	(class includesBehavior: Array) ifTrue: [
		1 to: aReferrer size do: [ :index | ((aReferrer at: index) == anObject and: [ places size < 10 ]) ifTrue: [ places add: index printString ] ] ].
	^ places asArray collect: [ :each | each asString ]
]
