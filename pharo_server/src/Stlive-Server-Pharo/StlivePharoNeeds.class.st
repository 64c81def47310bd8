"
I find the classes and messages that some of the server's methods use, and that this Pharo lacks.

A method that asks what the image has, by #respondsTo: or by looking up a global, is written for several Pharos. The messages that it sends need not exist.
"
Class {
	#name : 'StlivePharoNeeds',
	#superclass : 'Object',
	#instVars : [
		'methods',
		'senders',
		'unmet'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'reporting' }
StlivePharoNeeds class >> explainFailedStart [
	"The launcher looks for this line in the image's output."

	(self ofServer checkNames; names) ifNotEmpty: [ :names |
		Stdio stderr nextPutAll: 'stlive: this Pharo lacks ' , (', ' join: names) , String lf; flush ]
]

{ #category : 'instance creation' }
StlivePharoNeeds class >> of: aFeature [

	^ self new setMethods: (self serverMethods select: [ :each |
			   aFeature hasClassNamed: each methodClass instanceSide name in: each package name ])
]

{ #category : 'instance creation' }
StlivePharoNeeds class >> ofServer [

	^ self new setMethods: self serverMethods
]

{ #category : 'private' }
StlivePharoNeeds class >> serverMethods [

	^ (Smalltalk globals allClasses asArray select: [ :each | each name beginsWith: 'Stlive' ])
		  flatCollect: [ :each | each methods , each class methods ]
]

{ #category : 'private' }
StlivePharoNeeds >> adapts: aMethod [

	| source |
	source := aMethod sourceCode.
	^ #( 'respondsTo: #' 'globals at: #' 'includesKey: #' 'includesSelector: #' 'ClassNamed: #' )
		  anySatisfy: [ :each | source includesSubstring: each ]
]

{ #category : 'private' }
StlivePharoNeeds >> bindingsIn: aMethod [
	"Those of the library's globals. The server has no class variables."

	^ aMethod allLiterals select: [ :each |
		  each isVariableBinding and: [ each key isSymbol and: [ (each key beginsWith: 'Stlive') not ] ] ]
]

{ #category : 'private' }
StlivePharoNeeds >> check: aClass understands: aSelector in: aMethod [

	(aClass canUnderstand: aSelector) ifFalse: [ self note: aClass name , '>>#' , aSelector in: aMethod as: 'missing' ]
]

{ #category : 'checking' }
StlivePharoNeeds >> checkDeprecations [

	| lacked |
	lacked := self selectorsWithout: [ :method | true ].
	(self selectorsWithout: [ :method | method isDeprecated not ]) do: [ :selector |
		(lacked includes: selector) ifFalse: [ self noteSendersOf: selector as: 'deprecated' ] ]
]

{ #category : 'private' }
StlivePharoNeeds >> checkLookupOf: aSymbol in: aMethod [
	"In the core, such a lookup is behind a test, or is the fallback of another."

	((Smalltalk globals includesKey: aSymbol) or: [ (self featureOf: aMethod) isNil ])
		ifFalse: [ self note: aSymbol in: aMethod as: 'missing' ]
]

{ #category : 'checking' }
StlivePharoNeeds >> checkNames [
	"Quick, since it parses nothing. Any implementor of a message will do."

	methods do: [ :method |
		(self bindingsIn: method) do: [ :each |
			(Smalltalk globals includesKey: each key) ifFalse: [ self note: each key in: method as: 'missing' ] ] ].
	(self selectorsWithout: [ :method | true ]) do: [ :each | self noteSendersOf: each as: 'missing' ]
]

{ #category : 'checking' }
StlivePharoNeeds >> checkReceivers [
	"Where the code names the receiver, that one must understand the message."

	methods do: [ :method |
		((self bindingsIn: method) notEmpty or: [ method sendsToSuper ]) ifTrue: [
			method parseTree nodesDo: [ :node | node isMessage ifTrue: [ self checkSend: node in: method ] ] ] ]
]

{ #category : 'private' }
StlivePharoNeeds >> checkSend: aNode in: aMethod [

	| name receiver argument |
	argument := aNode arguments ifEmpty: [ nil ] ifNotEmpty: [ :all | all first isLiteralNode ifTrue: [ all first value ] ].
	(aNode selector == #at: and: [ argument isSymbol and: [ self isSystemDictionary: aNode receiver ] ]) ifTrue: [
		^ self checkLookupOf: argument in: aMethod ].
	aNode receiver isVariable ifFalse: [ ^ self ].
	name := aNode receiver name.
	name = 'super' ifTrue: [ ^ self check: aMethod methodClass superclass understands: aNode selector in: aMethod ].
	(self adapts: aMethod) ifTrue: [ ^ self ].
	receiver := Smalltalk globals at: name asSymbol ifAbsent: [ ^ self ].
	self check: receiver class understands: aNode selector in: aMethod.
	(aNode selector == #>> and: [ argument isSymbol and: [ (receiver includesSelector: argument) not ] ]) ifTrue: [
		self note: name , '>>#' , argument in: aMethod as: 'missing' ]
]

{ #category : 'private' }
StlivePharoNeeds >> featureOf: aMethod [

	^ StliveFeatures new ofClassNamed: aMethod methodClass instanceSide name in: aMethod package name
]

{ #category : 'accessing' }
StlivePharoNeeds >> globals [

	^ methods flatCollect: [ :method | (self bindingsIn: method) collect: [ :each | each key ] ] as: Set
]

{ #category : 'private' }
StlivePharoNeeds >> isSystemDictionary: aNode [

	^ aNode isMessage ifTrue: [ aNode selector == #globals ] ifFalse: [ aNode isVariable and: [ aNode name = 'Smalltalk' ] ]
]

{ #category : 'accessing' }
StlivePharoNeeds >> names [

	^ (unmet collect: [ :each | each at: 'name' ] as: Set) asArray sorted
]

{ #category : 'private' }
StlivePharoNeeds >> note: aName in: aMethod as: aState [

	| feature |
	feature := self featureOf: aMethod.
	(feature isNil or: [ feature hasLibrary ]) ifFalse: [ ^ self ].
	unmet add: {
			'name' -> aName asString.
			'state' -> aState.
			'method' -> (aMethod methodClass name , '>>#' , aMethod selector).
			'feature' -> (feature ifNotNil: [ feature name ]) } asDictionary
]

{ #category : 'private' }
StlivePharoNeeds >> noteSendersOf: aSelector as: aState [

	(senders at: aSelector) do: [ :each | (self adapts: each) ifFalse: [ self note: '#' , aSelector in: each as: aState ] ]
]

{ #category : 'accessing' }
StlivePharoNeeds >> selectors [

	^ senders keys
]

{ #category : 'private' }
StlivePharoNeeds >> selectorsWithout: aBlock [
	"Those for which aBlock accepts no implementor."

	| left |
	left := IdentitySet withAll: senders keys.
	Smalltalk globals allClassesAndTraits do: [ :class |
		{ class. class class } do: [ :side |
			side methodDict keysAndValuesDo: [ :selector :method |
				((left includes: selector) and: [ aBlock value: method ]) ifTrue: [ left remove: selector ] ] ] ].
	^ left
]

{ #category : 'initialization' }
StlivePharoNeeds >> setMethods: someMethods [

	methods := someMethods.
	unmet := OrderedCollection new.
	senders := IdentityDictionary new.
	methods do: [ :method | method messages do: [ :each | (senders at: each ifAbsentPut: [ OrderedCollection new ]) add: method ] ]
]

{ #category : 'accessing' }
StlivePharoNeeds >> unmet [

	^ unmet
]
