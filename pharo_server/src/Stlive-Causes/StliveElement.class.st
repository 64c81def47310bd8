"
I am one element of a collection at one time. My key is an index or a dictionary's key, in an Array; a set's elements have none. My places lead from the collection to me, so that a change of any of them may have put me there.
"
Class {
	#name : 'StliveElement',
	#superclass : 'Object',
	#instVars : [
		'key',
		'value',
		'places'
	],
	#category : 'Stlive-Causes',
	#package : 'Stlive-Causes'
}

{ #category : 'testing' }
StliveElement class >> isPlain: anObject [

	| class |
	class := StliveExecution current classOf: anObject.
	^ { Number. String. Character. Boolean. UndefinedObject } anySatisfy: [ :each | class includesBehavior: each ]
]

{ #category : 'instance creation' }
StliveElement class >> key: anArrayOrNil value: anObject places: somePlaces [

	^ self new setKey: anArrayOrNil value: anObject places: somePlaces
]

{ #category : 'testing' }
StliveElement >> hasKey: anArrayOrNil [
	"Only numbers and texts are compared, since any other #= would run the user's code."

	| mine other |
	(key isNil or: [ anArrayOrNil isNil ]) ifTrue: [ ^ false ].
	mine := key first.
	other := anArrayOrNil first.
	^ mine == other or: [ (StliveElement isPlain: mine) and: [ (StliveElement isPlain: other) and: [ mine = other ] ] ]
]

{ #category : 'accessing' }
StliveElement >> key [

	^ key
]

{ #category : 'accessing' }
StliveElement >> place [

	^ places last
]

{ #category : 'accessing' }
StliveElement >> places [

	^ places
]

{ #category : 'initialization' }
StliveElement >> setKey: anArrayOrNil value: anObject places: somePlaces [

	key := anArrayOrNil.
	value := anObject.
	places := somePlaces
]

{ #category : 'accessing' }
StliveElement >> value [

	^ value
]
