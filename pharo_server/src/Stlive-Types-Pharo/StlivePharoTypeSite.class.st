"
Watched code sends me #value before one of its instructions, and I read a value from its frame:
#self	the receiver
#argument	the argument at index
#receiver	that of the send, which lies beneath index arguments
#assigned, #result	the top of the stack, unless index says which constant is returned
With #escape and #reflect I read nothing, and send the frame back to its original.
I look at my first hits and then at a sample, and the method goes back to full speed after some thousands, and later so does a frame that loops. I know the classes that I have seen by their hashes, so as to keep none alive.
"
Class {
	#name : 'StlivePharoTypeSite',
	#superclass : 'Object',
	#instVars : [
		'watch',
		'number',
		'offset',
		'kind',
		'index',
		'pc',
		'count',
		'hashes'
	],
	#category : 'Stlive-Types-Pharo',
	#package : 'Stlive-Types-Pharo'
}

{ #category : 'instance creation' }
StlivePharoTypeSite class >> for: aWatchedMethod code: aNumber offset: aCount kind: aSymbol index: anInteger pc: aPc [
	"aNumber counts among the method's codes. aCount is of bytes from the code's end, which a mark does not change."

	^ self basicNew setWatch: aWatchedMethod code: aNumber offset: aCount kind: aSymbol index: anInteger pc: aPc
]

{ #category : 'reading' }
StlivePharoTypeSite class >> keyOf: aPlace in: aCompiledCode [

	| kind pc instruction node |
	kind := aPlace third.
	kind == #self ifTrue: [ ^ 'self' ].
	kind == #result ifTrue: [ ^ '^' ].
	kind == #argument ifTrue: [ ^ ((StlivePharoSource nodeOf: aCompiledCode) argumentNames at: aPlace last) asString ].
	pc := aCompiledCode endPC - aPlace second.
	instruction := StlivePharoInstruction in: aCompiledCode at: pc.
	node := StlivePharoSource nodeAt: instruction nextPc - 1 in: aCompiledCode.
	kind == #assigned ifTrue: [ ^ self keyOfStoreAt: node ].
	^ (node isMessage and: [ node selector == instruction selector ]) ifTrue: [ node keywordsPositions first ]
]

{ #category : 'reading' }
StlivePharoTypeSite class >> keyOfStoreAt: aNode [
	"The argument of an inlined block is stored by the send."

	aNode isAssignment ifTrue: [ ^ (aNode variable isLocalVariable ifTrue: [ '' ] ifFalse: [ ':=' ]) , aNode variable name ].
	(aNode isMessage and: [ aNode isInlined ]) ifFalse: [ ^ nil ].
	aNode arguments do: [ :each | (each isBlock and: [ each arguments notEmpty ]) ifTrue: [ ^ each argumentNames first asString ] ].
	^ nil
]

{ #category : 'private' }
StlivePharoTypeSite >> leave: aContext [
	"What I answer is pushed. So the frame gives up its top, and goes on in the original with the instruction that I come before."

	^ StliveRole busyDuring: [
		  | code top |
		  code := aContext compiledCode.
		  ((StlivePharoWatchedMethod of: code) == watch and: [ aContext stackPtr > 0 and: [ code pcMap base code primitive = 0 ] ]) ifTrue: [
			  top := aContext pop.
			  StlivePharoWatchedMethod move: aContext to: pc in: code pcMap base code ].
		  top ]
]

{ #category : 'private' }
StlivePharoTypeSite >> lookAt: aContext [
	"Under a stepper, my sender is a trap."

	| class hash link |
	(aContext objectClass: aContext compiledCode) == CompiledMethod ifTrue: [ ^ nil ].
	(aContext objectClass: aContext compiledCode) == CompiledBlock ifTrue: [ ^ nil ].
	kind == #reflect ifTrue: [ ^ self pauseFrom: aContext ].
	(kind == #escape or: [ watch isWatching not or: [ count > 100000 ] ]) ifTrue: [
		count := 0.
		^ self leave: aContext ].
	watch noteRun.
	class := aContext objectClass: (self valueIn: aContext).
	hash := class basicIdentityHash.
	link := hashes.
	[ link == nil or: [ (link at: 1) = hash ] ] whileFalse: [ link := link at: 2 ].
	link == nil ifTrue: [
		hashes := { hash. hashes }.
		watch note: class at: self ].
	count > 4000 ifTrue: [ StliveRole busyDuring: [ watch retire ] ].
	^ nil
]

{ #category : 'private' }
StlivePharoTypeSite >> pauseFrom: aContext [

	| top |
	count := 0.
	top := self leave: aContext.
	StliveServer current privileged: [
		StliveInstrumentation current topOverlay: nil.
		StliveTypes current watch cleanStackFrom: aContext sender ].
	^ top
]

{ #category : 'reading' }
StlivePharoTypeSite >> place [

	^ { number. offset. kind. index }
]

{ #category : 'watching' }
StlivePharoTypeSite >> rewind [

	count := 0
]

{ #category : 'private' }
StlivePharoTypeSite >> setWatch: aWatchedMethod code: aNumber offset: aCount kind: aSymbol index: anInteger pc: aPc [

	watch := aWatchedMethod.
	number := aNumber.
	offset := aCount.
	kind := aSymbol.
	index := anInteger.
	pc := aPc.
	count := 0
]

{ #category : 'watching' }
StlivePharoTypeSite >> value [
	"The step of the sample is a prime, so that it keeps no time with a loop."

	((count := count + 1) > 16 and: [ count \\ 61 > 0 ]) ifTrue: [ ^ nil ].
	^ self lookAt: thisContext sender
]

{ #category : 'private' }
StlivePharoTypeSite >> valueIn: aContext [

	kind == #self ifTrue: [ ^ aContext receiver ].
	kind == #argument ifTrue: [ ^ aContext at: index ].
	(kind == #result and: [ index > 0 ]) ifTrue: [ ^ { aContext receiver. true. false. nil } at: index ].
	^ aContext at: aContext stackPtr - index
]
