"
I am what is known of the tests of one class, as plain data. A test is current if it has passed, and nothing in its trace has changed since. Every trace includes the one that the class's tests share: building the suite, and setting up and resetting its resources.
"
Class {
	#name : 'StliveClassTraces',
	#superclass : 'Object',
	#instVars : [
		'data'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveClassTraces class >> newData [

	^ {
		  'ids' -> #(  ).
		  'tests' -> Dictionary new.
		  'current' -> Set new.
		  'shared' -> #(  ).
		  'listing' -> nil.
		  'writes' -> #(  ).
		  'saw' -> Dictionary new.
		  'entangled' -> false } asDictionary
]

{ #category : 'instance creation' }
StliveClassTraces class >> on: aDictionary [

	^ self new setData: aDictionary
]

{ #category : 'accessing' }
StliveClassTraces >> beEntangled: aBoolean [

	data at: 'entangled' put: aBoolean
]

{ #category : 'accessing' }
StliveClassTraces >> current [

	^ data at: 'current'
]

{ #category : 'testing' }
StliveClassTraces >> does: someTokens meet: aTokenSet [
	"aTokenSet is a ByteArray with a 1 at each token."

	1 to: someTokens size do: [ :index | (aTokenSet at: (someTokens at: index)) == 1 ifTrue: [ ^ true ] ].
	^ false
]

{ #category : 'accessing' }
StliveClassTraces >> ids [

	^ data at: 'ids'
]

{ #category : 'testing' }
StliveClassTraces >> idsDependingOn: aTokenSet [

	(self does: self shared meet: aTokenSet) ifTrue: [ ^ self ids ].
	^ Array streamContents: [ :found | self tests keysAndValuesDo: [ :id :tokens | (self does: tokens meet: aTokenSet) ifTrue: [ found nextPut: id ] ] ]
]

{ #category : 'testing' }
StliveClassTraces >> isCurrent [

	^ self current size = self ids size and: [ self isListed ]
]

{ #category : 'accessing' }
StliveClassTraces >> isEntangled [
	"Whether one of its tests changes a shared variable, so that they have to run together."

	^ data at: 'entangled'
]

{ #category : 'testing' }
StliveClassTraces >> isListed [

	^ (data at: 'listing') notNil
]

{ #category : 'updating' }
StliveClassTraces >> list: someIds lookingAt: someTokens [
	"The ids hold until one of someTokens changes. Answer whether a test has gone."

	| known gone |
	data at: 'listing' put: someTokens.
	someIds = self ids ifTrue: [ ^ false ].
	known := someIds asSet.
	gone := self ids reject: [ :each | known includes: each ].
	gone do: [ :each | self outdate: each. self tests removeKey: each ifAbsent: [  ] ].
	data at: 'ids' put: someIds.
	^ gone notEmpty
]

{ #category : 'updating' }
StliveClassTraces >> outdate: anId [

	self current ifNotEmpty: [ :current | current remove: anId ifAbsent: [  ] ]
]

{ #category : 'updating' }
StliveClassTraces >> outdateAll [

	data at: 'current' put: Set new; at: 'listing' put: nil
]

{ #category : 'updating' }
StliveClassTraces >> outdateDependentsOf: aTokenSet [

	(self does: self shared meet: aTokenSet) ifTrue: [ ^ self outdateAll ].
	(data at: 'listing') ifNotNil: [ :tokens | (self does: tokens meet: aTokenSet) ifTrue: [ data at: 'listing' put: nil ] ].
	self tests associationsDo: [ :each | (self does: each value meet: aTokenSet) ifTrue: [ self outdate: each key ] ]
]

{ #category : 'accessing' }
StliveClassTraces >> saw [
	"By token, the digest of each variable that its tests could reach, from just before they ran."

	^ data at: 'saw'
]

{ #category : 'initialization' }
StliveClassTraces >> setData: aDictionary [

	data := aDictionary
]

{ #category : 'accessing' }
StliveClassTraces >> shared [

	^ data at: 'shared'
]

{ #category : 'accessing' }
StliveClassTraces >> shared: someTokens [

	data at: 'shared' put: someTokens asSet asArray
]

{ #category : 'accessing' }
StliveClassTraces >> tests [
	"The tokens of each test that has run, by its id."

	^ data at: 'tests'
]

{ #category : 'changing' }
StliveClassTraces >> useTimeLimit: millisecondsOrNil [

	(data at: 'time limit' ifAbsent: [ false ]) = millisecondsOrNil ifTrue: [ ^ self ].
	self outdateAll.
	data at: 'time limit' put: millisecondsOrNil
]

{ #category : 'accessing' }
StliveClassTraces >> writes [
	"The tokens of the variables that the suite has left changed."

	^ data at: 'writes'
]

{ #category : 'accessing' }
StliveClassTraces >> writes: someTokens [

	data at: 'writes' put: someTokens asSet asArray
]
