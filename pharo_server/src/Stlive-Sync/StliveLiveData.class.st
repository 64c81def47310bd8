"
I find the values that a class holds, so that no change from a file drops them unasked. A side is 'instance', 'class' or 'shared' (class variables).
"
Class {
	#name : 'StliveLiveData',
	#superclass : 'Object',
	#instVars : [
		'class'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'instance creation' }
StliveLiveData class >> of: aClass [

	^ self new setClass: aClass
]

{ #category : 'private' }
StliveLiveData >> afterCollecting: aBlock [
	"Garbage is not data, but a collection is slow: it is made only when there seems to be some."

	aBlock value ifEmpty: [ ^ #(  ) ].
	StliveLedger current collectGarbage.
	^ aBlock value asArray
]

{ #category : 'accessing' }
StliveLiveData >> classes [

	^ class isTrait
		  ifTrue: [ class traitUsers asArray flatCollect: [ :each | (self class of: each) classes ] ]
		  ifFalse: [ class withAllSubclasses asArray ]
]

{ #category : 'accessing' }
StliveLiveData >> filled: someNames on: aSide [

	^ self afterCollecting: [
		  someNames select: [ :name | (self holdersOn: aSide) anySatisfy: [ :each | (self read: name on: aSide of: each) ~~ nil ] ] ]
]

{ #category : 'accessing' }
StliveLiveData >> holdersOn: aSide [

	aSide = 'shared' ifTrue: [ ^ { class } ].
	^ aSide = 'class' ifTrue: [ self classes ] ifFalse: [ self classes flatCollect: [ :each | each allInstances asArray ] ]
]

{ #category : 'accessing' }
StliveLiveData >> inheritedSlotsMissingFrom: aShape on: aSide [
	"Those that come from a superclass or trait which aShape no longer names."

	| slotsOf before after |
	slotsOf := [ :each |
	           ((aSide = 'class' ifTrue: [ each class ] ifFalse: [ each ]) allInstVarNames collect: [ :name | name asString ]) asArray ].
	before := StliveShape of: class.
	(before superclassName = aShape superclassName and: [ before traits = aShape traits ]) ifTrue: [ ^ #(  ) ].
	after := (aShape traitNames collect: [ :each | StliveDefinition classNamed: each ]) asArray
	         , { aShape newSuperclass. aSide = 'class' ifTrue: [ Object ] }.
	after := ((after copyWithout: nil) flatCollect: slotsOf) , (aShape namesOn: aSide) , (before namesOn: aSide).
	^ (slotsOf value: class) reject: [ :each | after includes: each ]
]

{ #category : 'accessing' }
StliveLiveData >> read: aName on: aSide of: aHolder [

	^ aSide = 'shared'
		  ifTrue: [ aHolder classVarNamed: aName asSymbol ]
		  ifFalse: [ StliveServer current platform slotNamed: aName asSymbol of: aHolder ]
]

{ #category : 'accessing' }
StliveLiveData >> reasonsToKeep [

	| shape filled |
	shape := StliveShape of: class.
	filled := #( 'class' 'shared' ) flatCollect: [ :side | self filled: (shape namesOn: side) on: side ].
	^ (self afterCollecting: [
		   | count |
		   count := (self holdersOn: 'instance') size.
		   count = 0 ifTrue: [ #(  ) ] ifFalse: [ { count printString , (count = 1 ifTrue: [ ' instance' ] ifFalse: [ ' instances' ]) } ] ])
	  , (filled collect: [ :each | 'a value in ' , each ])
]

{ #category : 'initialization' }
StliveLiveData >> setClass: aClass [

	class := aClass
]
