"
I name the tests that entered a method when they last ran with tracking, and count the application's tests that have not run so on the present code, of which that may no longer be true. I run no test.
"
Class {
	#name : 'StliveFindTestsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'accessing' }
StliveFindTestsCommand class >> op [

	^ 'tests.reaching'
]

{ #category : 'private' }
StliveFindTestsCommand >> answerFor: aMethod in: aTracking [

	| marks tokens reaching outdated |
	marks := ((StliveCompiler current copiesOf: aMethod) copyWith: aMethod) collect: [ :each | aTracking code markOf: each ].
	marks last ifNil: [
		StliveError code: 'unsupported' message: (StliveMethodMark keyOf: aMethod) , ' belongs to the library. Only the application''s methods are tracked.' ].
	tokens := aTracking traces tokenSetOf: ((marks copyWithout: nil) collect: [ :each | each token ]).
	reaching := OrderedCollection new.
	outdated := 0.
	(StliveTestFinder new suitesFor: #(  )) do: [ :suite |
		| known ids |
		known := aTracking traces of: suite name.
		ids := (known idsDependingOn: tokens) asSet.
		suite tests do: [ :each |
			(ids includes: each id) ifTrue: [ reaching add: each asJson ].
			((known current includes: each id) or: [ (StliveTrials failedIds includes: each id) and: [ known tests includesKey: each id ] ]) ifFalse: [ outdated := outdated + 1 ] ] ].
	^ { 'tests' -> reaching asArray. 'outdated' -> outdated } asDictionary
]

{ #category : 'executing' }
StliveFindTestsCommand >> execute [

	| tracking |
	tracking := StliveTestTracking current.
	^ tracking
		  take: [
			  tracking look.
			  self answerFor: self method in: tracking ]
		  while: [ connection isClosed not ]
]

{ #category : 'private' }
StliveFindTestsCommand >> method [

	| definition |
	definition := StliveDefinition keyed: (self at: 'key').
	^ (definition behavior ifNotNil: [ :class | class lookupSelector: definition selector ]) ifNil: [
		  StliveError code: 'not_found' message: 'The image has no method ' , definition key , '. Check the name.' ]
]
