"
I am the mark of one of the application's methods. I also know what its literals lead to: the names of globals, and shared variables.
"
Class {
	#name : 'StliveMethodMark',
	#superclass : 'StliveMark',
	#instVars : [
		'key',
		'token',
		'names',
		'variables'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'accessing' }
StliveMethodMark class >> keyOf: aMethod [

	^ aMethod methodClass name asString , '>>#' , aMethod selector
]

{ #category : 'instance creation' }
StliveMethodMark class >> on: aMethod key: aString token: anInteger [

	^ (self on: aMethod) setKey: aString token: anInteger
]

{ #category : 'hitting' }
StliveMethodMark >> addTo: aTrace [

	aTrace add: token.
	1 to: variables size do: [ :index | aTrace touch: (variables at: index) ].
	selector == #doesNotUnderstand: ifTrue: [ aTrace addNamed: 'not understood' ]
]

{ #category : 'accessing' }
StliveMethodMark >> key [

	^ key
]

{ #category : 'accessing' }
StliveMethodMark >> names [
	"Of its own class, and of the globals that it uses, declared or not."

	^ names
]

{ #category : 'accessing' }
StliveMethodMark >> names: someSymbols variables: someVariables [

	names := someSymbols.
	variables := someVariables
]

{ #category : 'initialization' }
StliveMethodMark >> setKey: aString token: anInteger [

	key := aString.
	token := anInteger
]

{ #category : 'accessing' }
StliveMethodMark >> token [

	^ token
]

{ #category : 'accessing' }
StliveMethodMark >> variables [

	^ variables
]
