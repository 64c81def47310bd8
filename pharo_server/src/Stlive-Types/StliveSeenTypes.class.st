"
I keep the classes that have been seen in each method, with the source in which they were seen. A method's notes go when that is no longer its source.
A key of the notes is 'self', '^' for the result, a local's name, ':=' with the name of another variable that the method assigns, or the position of a send for its receiver.
notes	by label, an Array of the source, a Dictionary from keys to names, and whether a run of tests has watched the method
pending	by label, a method and its sightings, which nobody has asked for yet
slots	by the name of a class, the names of its variables with the classes that live objects had in them
"
Class {
	#name : 'StliveSeenTypes',
	#superclass : 'Object',
	#instVars : [
		'notes',
		'pending',
		'slots',
		'revision',
		'changes',
		'lastClassLoss'
	],
	#category : 'Stlive-Types',
	#package : 'Stlive-Types'
}

{ #category : 'naming' }
StliveSeenTypes class >> labelOf: aMethod [
	"A trait's method goes by the trait."

	^ aMethod origin name asString , '>>#' , aMethod selector
]

{ #category : 'naming' }
StliveSeenTypes class >> nameOf: aBehavior [

	| each |
	each := aBehavior.
	[ each instanceSide isAnonymous and: [ each superclass notNil ] ] whileTrue: [ each := each superclass ].
	^ each name asString
]

{ #category : 'instance creation' }
StliveSeenTypes class >> on: aDictionary [

	^ self new setData: aDictionary
]

{ #category : 'private' }
StliveSeenTypes >> add: aName at: aKey in: aDictionary [
	"Answer whether it is new."

	| names |
	names := aDictionary at: aKey ifAbsent: [ #(  ) ].
	(names size >= 20 or: [ names includes: aName ]) ifTrue: [ ^ false ].
	aDictionary at: aKey put: (names copyWith: aName).
	^ true
]

{ #category : 'noting' }
StliveSeenTypes >> addSightings: someSightings in: aMethod [
	"The copies of a trait's method wait apart, since their instructions differ."

	| key known |
	key := aMethod methodClass name asString , '>>#' , aMethod selector.
	known := pending at: key ifAbsent: [ nil ].
	pending at: key put: {
			aMethod.
			(known notNil and: [ known first == aMethod ])
				ifTrue: [ known last , (someSightings reject: [ :each | known last includes: each ]) ]
				ifFalse: [ someSightings ] }
]

{ #category : 'naming' }
StliveSeenTypes >> behaviorNamed: aString [

	| words value |
	words := aString substrings: ' '.
	value := Smalltalk globals at: words first asSymbol ifAbsent: [ ^ nil ].
	(StliveExecution current classOf: value) isMeta ifFalse: [ ^ nil ].
	^ words size = 1 ifTrue: [ value ] ifFalse: [ value class ]
]

{ #category : 'private' }
StliveSeenTypes >> changed: aLabel [

	changes at: aLabel put: (revision := revision + 1)
]

{ #category : 'forgetting' }
StliveSeenTypes >> classLost [
	"One has been removed or renamed, and any method's notes may name it."

	lastClassLoss := revision := revision + 1
]

{ #category : 'reading' }
StliveSeenTypes >> describe: aLabel [
	"Its label, source and notes; or only its label, if there are none for the source that it has now."

	| entry |
	entry := notes at: aLabel ifAbsent: [ ^ { aLabel } ].
	((self methodLabelled: aLabel) ifNotNil: [ :method | method sourceCode ]) = entry first ifFalse: [
		notes removeKey: aLabel.
		self changed: aLabel.
		^ { aLabel } ].
	^ { aLabel. entry first. entry second associations collect: [ :each | { each key. self existing: each value } ] }
]

{ #category : 'private' }
StliveSeenTypes >> existing: someNames [

	^ someNames select: [ :each | Smalltalk globals includesKey: (each copyUpTo: Character space) asSymbol ]
]

{ #category : 'forgetting' }
StliveSeenTypes >> forgetSlotsOf: aClassName [

	slots removeKey: aClassName ifAbsent: [  ].
	slots removeKey: aClassName , ' class' ifAbsent: [  ]
]

{ #category : 'testing' }
StliveSeenTypes >> hasWatched: aMethod [

	pending at: aMethod methodClass name asString , '>>#' , aMethod selector ifPresent: [ :each | each first == aMethod ifTrue: [ ^ true ] ].
	^ notes at: (self class labelOf: aMethod) ifPresent: [ :each | each last and: [ each first = aMethod sourceCode ] ] ifAbsent: [ false ]
]

{ #category : 'reading' }
StliveSeenTypes >> labelsSince: aRevisionOrNil [

	| changed |
	aRevisionOrNil ifNil: [ ^ notes keys asArray ].
	changed := changes keys asArray select: [ :each | (changes at: each) > aRevisionOrNil ].
	^ lastClassLoss > aRevisionOrNil ifTrue: [ (notes keys asArray , changed) asSet asArray ] ifFalse: [ changed ]
]

{ #category : 'forgetting' }
StliveSeenTypes >> methodChanged: aMethod [

	| label |
	self forgetSlotsOf: aMethod methodClass instanceSide name asString.
	label := aMethod methodClass name asString , '>>#' , aMethod selector.
	(notes includesKey: label) ifTrue: [ self changed: label ]
]

{ #category : 'naming' }
StliveSeenTypes >> methodLabelled: aLabel [

	| end |
	end := aLabel indexOf: $>.
	^ (self behaviorNamed: (aLabel first: end - 1)) ifNotNil: [ :behavior |
		  behavior compiledMethodAt: (aLabel allButFirst: end + 2) asSymbol ifAbsent: [ nil ] ]
]

{ #category : 'noting' }
StliveSeenTypes >> note: someAssociations in: aMethod watched: aBoolean [
	"From keys to names. Nothing is noted for code that has been changed since, or for an alias of a trait's method."

	| label source entry |
	label := self class labelOf: aMethod.
	source := ((self methodLabelled: label) ifNil: [ ^ self ]) sourceCode.
	source = aMethod sourceCode ifFalse: [ ^ self ].
	entry := notes at: label ifAbsent: [ nil ].
	(entry notNil and: [ entry first = source ]) ifFalse: [ entry := notes at: label put: { source. Dictionary new. false } ].
	aBoolean ifTrue: [ entry at: 3 put: true ].
	someAssociations do: [ :each | (self add: each value at: each key in: entry second) ifTrue: [ self changed: label ] ]
]

{ #category : 'noting' }
StliveSeenTypes >> note: aValue inVariable: aName of: aBehavior [

	self
		add: (self class nameOf: (StliveExecution current classOf: aValue))
		at: aName asString
		in: (slots at: aBehavior name asString ifAbsentPut: [ Dictionary new ])
]

{ #category : 'reading' }
StliveSeenTypes >> pendingKeys [

	^ pending keys asArray
]

{ #category : 'reading' }
StliveSeenTypes >> pendingKeysFor: aMethod [

	^ pending keys asArray select: [ :each | (pending at: each) first selector == aMethod selector ]
]

{ #category : 'reading' }
StliveSeenTypes >> revision [
	"It counts only for this run of the server."

	^ revision
]

{ #category : 'private' }
StliveSeenTypes >> setData: aDictionary [

	notes := aDictionary at: 'notes' ifAbsentPut: [ Dictionary new ].
	pending := aDictionary at: 'pending' ifAbsentPut: [ Dictionary new ].
	slots := aDictionary at: 'slots' ifAbsentPut: [ Dictionary new ].
	revision := lastClassLoss := 0.
	changes := Dictionary new
]

{ #category : 'reading' }
StliveSeenTypes >> slots [

	^ slots collect: [ :variables | variables collect: [ :names | self existing: names ] ]
]

{ #category : 'reading' }
StliveSeenTypes >> takePending: aKey [
	"The method and its sightings, or nil."

	^ pending removeKey: aKey ifAbsent: [ nil ]
]
