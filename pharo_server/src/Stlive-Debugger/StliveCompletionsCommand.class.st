"
I complete a name or a selector for a console. It runs no user code: a receiver is known only if it is a variable.
"
Class {
	#name : 'StliveCompletionsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'accessing' }
StliveCompletionsCommand class >> op [

	^ 'completions'
]

{ #category : 'executing' }
StliveCompletionsCommand >> execute [

	| frame classes class names |
	frame := (self optional: 'frame') ifNotNil: [ :ref | StliveHandles current at: ref kindOf: StliveFrame ].
	classes := Dictionary new.
	(self at: 'named') do: [ :name | self valueNamed: name in: frame do: [ :value | classes at: name put: (StliveExecution current classOf: value) ] ].
	class := (self optional: 'receiver') ifNotNil: [ :name | classes at: name ifAbsent: [ nil ] ].
	names := (self flag: 'selectors')
		         ifTrue: [ class ifNil: [ self firstOf: self allSelectors ] ifNotNil: [ self matching: class allSelectors ] ]
		         ifFalse: [ self firstOf: (Smalltalk globals keys asArray reject: [ :each | each beginsWith: 'Stlive' ]) ].
	^ {
		  'names' -> names.
		  'variables' -> ((self flag: 'selectors') ifTrue: [ #(  ) ] ifFalse: [ self matching: (self variablesIn: frame) ]).
		  'classes' -> (classes collect: [ :each | each name ]) } asDictionary
]

{ #category : 'private' }
StliveCompletionsCommand >> firstOf: someNames [

	| found |
	found := self matching: someNames.
	^ found first: (found size min: 200)
]

{ #category : 'private' }
StliveCompletionsCommand >> matching: someNames [

	^ ((someNames asArray collect: [ :each | each asString ]) select: [ :each | each beginsWith: (self at: 'prefix') ]) asSet asArray sorted
]

{ #category : 'private' }
StliveCompletionsCommand >> partsIn: aFrame [

	aFrame ifNil: [ ^ #(  ) ].
	^ aFrame localsView namedParts , aFrame receiverView namedParts
]

{ #category : 'private' }
StliveCompletionsCommand >> allSelectors [

	| all |
	all := OrderedCollection new.
	Smalltalk globals allClasses do: [ :class |
		(class name beginsWith: 'Stlive') ifFalse: [ all addAll: (class selectors select: [ :each | each beginsWith: (self at: 'prefix') ]) ] ].
	^ all
]

{ #category : 'private' }
StliveCompletionsCommand >> valueNamed: aName in: aFrame do: aBlock [

	(self partsIn: aFrame) do: [ :each | each name asString = aName ifTrue: [ ^ aBlock value: each value ] ].
	StliveScript playground at: aName ifPresent: [ :binding | ^ aBlock value: binding value ].
	(Smalltalk globals includesKey: aName asSymbol) ifTrue: [ aBlock value: (Smalltalk globals at: aName asSymbol) ]
]

{ #category : 'private' }
StliveCompletionsCommand >> variablesIn: aFrame [

	^ ((self partsIn: aFrame) collect: [ :each | each name ]) , StliveScript playground keys asArray
]
