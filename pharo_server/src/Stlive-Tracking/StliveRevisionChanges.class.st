"
I outdate the tests that the differences from some revision can affect. The traces are those of the present code, which will do: a test that meets no difference now would have run alike then.
"
Class {
	#name : 'StliveRevisionChanges',
	#superclass : 'Object',
	#instVars : [
		'changes',
		'tracking',
		'impact'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveRevisionChanges class >> from: aDictionary for: aTracking [
	"It has the fields of Differences in messages/testing.py."

	^ self new setChanges: aDictionary tracking: aTracking
]

{ #category : 'applying' }
StliveRevisionChanges >> apply [

	(changes at: 'everything') ifTrue: [ impact beTotal ].
	(changes at: 'pragmas') ifTrue: [ impact pragmasChanged ].
	(changes at: 'methods') do: [ :each | self methodChanged: (StliveDefinition keyed: each) ].
	(changes at: 'classes') do: [ :each | self classChanged: each first below: each last ].
	(changes at: 'comments') do: [ :each | impact codeChangedIn: each ].
	(changes at: 'files') do: [ :path | (tracking state knownFilesAt: path) do: [ :file | impact variableChanged: file ] ].
	impact apply.
	self followValues
]

{ #category : 'private' }
StliveRevisionChanges >> classChanged: aName below: aSuperclassName [

	impact classChanged: aName below: aSuperclassName.
	(StliveDefinition classNamed: aName) ifNotNil: [
		(StliveDefinition keyed: aName) dependents do: [ :each | self classChanged: each name asString below: nil ] ]
]

{ #category : 'private' }
StliveRevisionChanges >> followValues [
	"A test may read what a changed method made earlier."

	| check texts |
	check := StliveStateCheck on: StliveClassState current.
	texts := Dictionary new.
	(changes at: 'methods') do: [ :each | texts at: each put: #(  ) ].
	texts ifEmpty: [ ^ self ].
	tracking distrust: (StliveLedger current exclusively: [
			 StliveClassState current filledVariables
				 select: [ :each | (check changes: texts behind: each) notEmpty ]
				 thenCollect: [ :each | each name asString ] ])
]

{ #category : 'private' }
StliveRevisionChanges >> method: aSelector changedIn: aBehavior [

	impact methodChanged: aBehavior name asString , '>>#' , aSelector.
	(aBehavior includesSelector: aSelector) ifFalse: [ impact lookupOf: aSelector changedIn: aBehavior ].
	(aBehavior instanceSide isKindOf: Trait) ifTrue: [ aBehavior traitUsers do: [ :each | self method: aSelector changedIn: each ] ]
]

{ #category : 'private' }
StliveRevisionChanges >> methodChanged: aDefinition [

	impact methodChanged: aDefinition key.
	aDefinition behavior ifNotNil: [ :behavior | self method: aDefinition selector changedIn: behavior ].
	aDefinition method ifNotNil: [ :method | (StliveCompiler current copiesOf: method) do: [ :each | impact methodChanged: (StliveMethodMark keyOf: each) ] ]
]

{ #category : 'initialization' }
StliveRevisionChanges >> setChanges: aDictionary tracking: aTracking [

	changes := aDictionary.
	tracking := aTracking.
	impact := StliveImpact for: tracking
]
