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

	| frame names |
	frame := (self optional: 'frame') ifNotNil: [ :ref | StliveHandles current at: ref kindOf: StliveFrame ].
	names := (self flag: 'selectors') ifTrue: [ self selectorsIn: frame ] ifFalse: [ self variablesIn: frame ].
	names := ((names collect: [ :each | each asString ]) select: [ :each | each beginsWith: (self at: 'prefix') ]) asSet asArray sorted.
	^ names first: (names size min: 200)
]

{ #category : 'private' }
StliveCompletionsCommand >> partsIn: aFrame [

	aFrame ifNil: [ ^ #(  ) ].
	^ aFrame localsView namedParts , aFrame receiverView namedParts
]

{ #category : 'private' }
StliveCompletionsCommand >> selectorsIn: aFrame [

	| all |
	(self optional: 'receiver') ifNotNil: [ :name |
		self valueNamed: name in: aFrame do: [ :value | ^ (StliveExecution current classOf: value) allSelectors asArray ] ].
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
	  , (Smalltalk globals keys asArray reject: [ :each | each beginsWith: 'Stlive' ])
]
