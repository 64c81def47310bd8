"
I am source text that is compiled for one place of the past. The frame's variables, and the playground's, are bindings of my own, which get their values for each moment at which I run.
"
Class {
	#name : 'StlivePastScript',
	#superclass : 'StliveScript',
	#instVars : [
		'source',
		'variables',
		'sources'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StlivePastScript class >> source: aString receiver: anObject at: aMomentOrNil [

	^ self new setSource: aString receiver: anObject moment: aMomentOrNil
]

{ #category : 'running' }
StlivePastScript >> bindAt: aMomentOrNil among: somePastObjects [
	"Signals an Error if a variable that I name is unknown."

	| timeline |
	timeline := somePastObjects timeline.
	sources keysAndValuesDo: [ :name :origin |
		| unknown |
		unknown := [ StliveUnknown refuse: 'the value of ' , name ].
		(locals at: name) value: (somePastObjects copyOf: (origin class == StliveVariable
					  ifTrue: [ timeline valueOf: origin at: aMomentOrNil ifUnknown: unknown ]
					  ifFalse: [ timeline states valueAt: (StlivePlace in: origin at: #value) time: somePastObjects time ifUnknown: unknown ])) ]
]

{ #category : 'private' }
StlivePastScript >> bindingFor: aName assigned: isAssigned at: aPosition declaring: declared [

	| origin |
	isAssigned ifTrue: [
		StliveError compileError: 'The past cannot be changed, so ' , aName , ' cannot be assigned. Go forward to the present first' at: aPosition ].
	origin := variables at: aName ifAbsent: [
		          self class playground at: aName ifAbsent: [ ^ super bindingFor: aName assigned: false at: aPosition declaring: declared ] ].
	sources at: aName put: origin.
	^ locals at: aName ifAbsentPut: [ StliveCompiler current newBindingNamed: aName asSymbol ]
]

{ #category : 'private' }
StlivePastScript >> heapSearches [

	^ #( 'allInstances' 'allInstancesDo' 'allObjects' 'allObjectsDo' 'allSubInstances' 'allSubInstancesDo' 'instanceCount' 'pointersTo' 'someInstance' )
]

{ #category : 'initialization' }
StlivePastScript >> setSource: aString receiver: anObject moment: aMomentOrNil [

	source := aString.
	variables := Dictionary new.
	sources := Dictionary new.
	aMomentOrNil ifNotNil: [
		variables addAll: (aMomentOrNil code method propertyAt: #stliveLocals ifAbsent: [ Dictionary new ]).
		aMomentOrNil variables do: [ :each | variables at: each name put: each ] ].
	(aString includesSubstring: 'thisContext') ifTrue: [
		StliveError compileError: 'A frame of the past has no context' at: (aString findString: 'thisContext') ].
	(self words detect: [ :each | self heapSearches includes: each ] ifNone: [ nil ]) ifNotNil: [ :word |
		StliveError compileError: word , ' would find the objects of today. Go forward to the present first' at: (aString findString: word) ].
	self compile: aString named: '' receiver: anObject context: nil locals: Dictionary new
]

{ #category : 'testing' }
StlivePastScript >> usesReceiver [

	^ self words includesAny: #( 'self' 'super' ) , ((StliveExecution current classOf: receiver) allInstVarNames collect: [ :each | each asString ])
]

{ #category : 'running' }
StlivePastScript >> valueOn: aReceiver [
	"One that is unknown is not used."

	^ ((StliveUnknown is: aReceiver) ifTrue: [ nil ] ifFalse: [ aReceiver ]) withArgs: #(  ) executeMethod: method
]

{ #category : 'private' }
StlivePastScript >> words [

	^ (source collect: [ :each | (each isAlphaNumeric or: [ each = $_ ]) ifTrue: [ each ] ifFalse: [ Character space ] ]) substrings
]
