"
I tell whether the code of tests may set a class-side value or a global, or did before it was edited. A cache that the application fills by itself is not set by the tests that use it.
"
Class {
	#name : 'StliveTestCode',
	#superclass : 'Object',
	#instVars : [
		'flow',
		'earlierTexts'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveTestCode class >> flow: aStateFlow earlierTexts: someTexts [

	^ self new setFlow: aStateFlow earlierTexts: someTexts
]

{ #category : 'private' }
StliveTestCode >> callsMakerOf: aVariable [
	"But for a lazy accessor or a counter, whose sender chooses nothing."

	^ (flow allMakersOf: aVariable) anySatisfy: [ :each |
		  (each numArgs = 0 and: [ (flow index factsOf: each) readsBeforeAssigning: aVariable name ]) not and: [
			  self names: each methodClass instanceSide name withAnyOf: { each selector keywords first } ] ]
]

{ #category : 'private' }
StliveTestCode >> changesInPlace: aVariable [

	| words |
	words := (flow settersOf: aVariable) asArray collect: [ :each | each keywords first ].
	((flow classesHeldBy: aVariable) includes: Collection) ifTrue: [ words := words , #( 'add' 'remove' 'ut:' ) ].
	^ self names: aVariable owner name withAnyOf: words
]

{ #category : 'testing' }
StliveTestCode >> maySet: aKey [
	"A resource sets itself up, so StliveStateCheck covers it."

	| variable |
	(self names: (aKey copyAfter: Character space) withAnyOf: #( ':=' 'ut:' )) ifTrue: [ ^ true ].
	variable := flow variableAt: aKey ifAbsent: [ ^ false ].
	(variable owner inheritsFrom: TestResource) ifTrue: [ ^ false ].
	^ (self callsMakerOf: variable) or: [ self changesInPlace: variable ]
]

{ #category : 'private' }
StliveTestCode >> names: aName withAnyOf: someWords [
	"Within one method."

	| methods texts |
	methods := (flow index mentioning: aName asSymbol) asArray select: [ :each | each methodClass instanceSide includesBehavior: TestCase ].
	texts := (methods collect: [ :each | (flow index factsOf: each) source ]) , (earlierTexts select: [ :each | each includesSubstring: aName ]).
	^ texts anySatisfy: [ :text | someWords anySatisfy: [ :each | text includesSubstring: each ] ]
]

{ #category : 'initialization' }
StliveTestCode >> setFlow: aStateFlow earlierTexts: someTexts [

	flow := aStateFlow.
	earlierTexts := someTexts
]
