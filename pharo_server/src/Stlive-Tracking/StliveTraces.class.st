"
I keep the traces of all tests, by class. They are plain data in the StliveStore, so they outlive a restart. A token is a small number that stands for a name; StliveTrace lists the names.
"
Class {
	#name : 'StliveTraces',
	#superclass : 'Object',
	#instVars : [
		'data',
		'tokens'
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
StliveTraces >> contestedWriters [
	"The names of the classes that leave a variable changed which another class changes too. What a test finds there depends on which of them ran last."

	| counts |
	counts := Bag new.
	self classesDo: [ :name :each | counts addAll: each writes ].
	^ Array streamContents: [ :found |
		  self classesDo: [ :name :each | (each writes anySatisfy: [ :token | (counts occurrencesOf: token) > 1 ]) ifTrue: [ found nextPut: name ] ] ]
]

{ #category : 'updating' }
StliveTraces >> forgetRemovedClasses [

	data keys do: [ :name |
		(StliveTestFinder new testClassNamed: name) ifNil: [ self outdateDependentsOf: (StliveClassTraces on: (data removeKey: name)) writes ] ]
]

{ #category : 'accessing' }
StliveTraces >> of: aClassName [

	^ StliveClassTraces on: (data at: aClassName asString ifAbsentPut: [ StliveClassTraces newData ])
]

{ #category : 'updating' }
StliveTraces >> outdateAll [

	self classesDo: [ :name :each | each outdateAll ]
]

{ #category : 'updating' }
StliveTraces >> outdateDependentsOf: someTokens [

	self outdateDependentsOf: someTokens sparing: #(  )
]

{ #category : 'updating' }
StliveTraces >> outdateDependentsOf: someTokens sparing: someClassNames [

	| set |
	someTokens ifEmpty: [ ^ self ].
	set := self tokenSetOf: someTokens.
	self classesDo: [ :name :each | (someClassNames includes: name) ifFalse: [ each outdateDependentsOf: set ] ]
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
