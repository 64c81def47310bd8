"
I keep the traces of all tests, by class. They are plain data in the StliveStore, so they outlive a restart. A token is a small number that stands for a name; StliveTrace lists the names.
"
Class {
	#name : 'StliveTraces',
	#superclass : 'Object',
	#instVars : [
		'data',
		'tokens',
		'codeTokens',
		'byName'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveTraces class >> on: aDictionary [

	^ self new setData: aDictionary
]

{ #category : 'accessing' }
StliveTraces >> classesDo: aBlock [
	"With the name, and its StliveClassTraces."

	data keysAndValuesDo: [ :name :each | aBlock value: name value: (StliveClassTraces on: each) ]
]

{ #category : 'accessing' }
StliveTraces >> codeTokenOf: aClass [
	"Nearly every test needs some, so their names are not built each time."

	^ codeTokens at: aClass name ifAbsentPut: [ self tokenNamed: 'code ' , aClass name ]
]

{ #category : 'accessing' }
StliveTraces >> contestedWriters [
	"The names of the classes that leave a variable changed which another class changes too. What a test finds there depends on which of them ran last."

	| counts writers |
	counts := Bag new.
	writers := OrderedCollection new.
	self classesDo: [ :name :each |
		each writes ifNotEmpty: [ :writes |
			counts addAll: writes.
			writers add: name -> writes ] ].
	^ writers select: [ :each | each value anySatisfy: [ :token | (counts occurrencesOf: token) > 1 ] ] thenCollect: [ :each | each key ]
]

{ #category : 'updating' }
StliveTraces >> forgetRemovedClasses [

	| finder |
	finder := StliveTestFinder new.
	data keys do: [ :name |
		(finder testClassNamed: name) ifNil: [
			byName removeKey: name asSymbol ifAbsent: [  ].
			self outdateDependentsOf: (StliveClassTraces on: (data removeKey: name)) writes ] ]
]

{ #category : 'accessing' }
StliveTraces >> of: aClassName [

	^ byName at: aClassName asSymbol ifAbsentPut: [ StliveClassTraces on: (data at: aClassName asString ifAbsentPut: [ StliveClassTraces newData ]) ]
]

{ #category : 'updating' }
StliveTraces >> outdate: aClassTraces unlessItSaw: someVariables [
	"Those of its tests that can reach one which holds another value than they found."

	| others |
	others := someVariables asArray select: [ :each |
		          each settled isNil or: [ (aClassTraces saw at: each token ifAbsent: [ nil ]) ~= each settled ] ].
	others ifNotEmpty: [ aClassTraces outdateDependentsOf: (self tokenSetOf: (others collect: [ :each | each token ])) ]
]

{ #category : 'updating' }
StliveTraces >> outdateAll [

	self classesDo: [ :name :each | each outdateAll ]
]

{ #category : 'updating' }
StliveTraces >> outdateClassesAfter: aClassName [
	"In a run of all tests, classes come in the order of their names."

	self classesDo: [ :name :each | name <= aClassName ifFalse: [ each current removeAll ] ]
]

{ #category : 'updating' }
StliveTraces >> outdateDependentsOf: someTokens [

	| set |
	someTokens ifEmpty: [ ^ self ].
	set := self tokenSetOf: someTokens.
	self classesDo: [ :name :each | each outdateDependentsOf: set ]
]

{ #category : 'updating' }
StliveTraces >> outdateFailed [
	"They may have failed in a run that was not tracked, or in a fresh image."

	StliveTrials failedIds do: [ :id |
		| target |
		target := StliveTestTarget from: id.
		target selector == #suite ifTrue: [ (self of: target suiteTarget) outdateAll ] ifFalse: [ (self of: target suiteTarget) outdate: id ] ]
]

{ #category : 'initialization' }
StliveTraces >> setData: aDictionary [

	data := aDictionary at: 'classes' ifAbsentPut: [ Dictionary new ].
	byName := IdentityDictionary new.
	codeTokens := IdentityDictionary new.
	tokens := aDictionary at: 'tokens' ifAbsentPut: [ Dictionary new ]
]

{ #category : 'accessing' }
StliveTraces >> tokenNamed: aString [

	^ tokens at: aString ifAbsentPut: [ tokens size + 1 ]
]

{ #category : 'accessing' }
StliveTraces >> tokenSetOf: someTokens [

	| set |
	set := ByteArray new: tokens size.
	someTokens do: [ :each | set at: each put: 1 ].
	^ set
]

{ #category : 'accessing' }
StliveTraces >> usedTokenSet [

	| set |
	set := self tokenSetOf: #(  ).
	self classesDo: [ :name :known |
		known shared do: [ :each | set at: each put: 1 ].
		known tests do: [ :trace | trace do: [ :each | set at: each put: 1 ] ] ].
	^ set
]
