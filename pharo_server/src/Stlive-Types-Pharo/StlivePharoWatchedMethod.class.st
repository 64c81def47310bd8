"
I am one method under a StlivePharoTypeWatch. I have a copy for each method that I have been laid on: the original, and the same with a mark.
Sites report to me in any process and without a lock, so each change of my lists is one run of primitives.
"
Class {
	#name : 'StlivePharoWatchedMethod',
	#superclass : 'Object',
	#instVars : [
		'original',
		'log',
		'dictionary',
		'generation',
		'variants',
		'beneath',
		'laid',
		'sites',
		'news',
		'hasRun',
		'isWatching'
	],
	#category : 'Stlive-Types-Pharo',
	#package : 'Stlive-Types-Pharo'
}

{ #category : 'moving back' }
StlivePharoWatchedMethod class >> move: aContext to: aPc in: aBaseCode [
	"Sites leave the stack as they found it, so both codes hold the same values there. A quick method has no frames. The code is set first, so that a process which preempts this one does not move the frame again."

	aBaseCode primitive > 0 ifTrue: [ ^ self ].
	aContext instVarNamed: #method put: aBaseCode; pc: aPc.
	aContext closure ifNotNil: [ :closure | self restoreClosure: closure ]
]

{ #category : 'moving back' }
StlivePharoWatchedMethod class >> of: aCompiledCode [
	"The one that made this copy, if the copy's frames can still go back; or else nil."

	| watch |
	(StlivePharoPcMap of: aCompiledCode) ifNil: [ ^ nil ].
	watch := aCompiledCode method propertyAt: #stliveWatch ifAbsent: [ ^ nil ].
	^ watch mayHaveBeenMended ifFalse: [ watch ]
]

{ #category : 'instance creation' }
StlivePharoWatchedMethod class >> on: aMethod log: anArray [

	^ self new setMethod: aMethod log: anArray
]

{ #category : 'moving back' }
StlivePharoWatchedMethod class >> restore: aContext [
	"Give it the code beneath, and the frames around it too. One that is in the middle of a site stays."

	| code pc |
	pc := aContext pc.
	code := aContext compiledCode.
	(self of: code) ifNil: [ ^ self ].
	self
		move: aContext
		to: (pc ifNotNil: [ (code pcMap pcThatBeginsAt: pc - code initialPC) ifNil: [ ^ self ] ])
		in: code pcMap base code
]

{ #category : 'moving back' }
StlivePharoWatchedMethod class >> restoreClosure: aClosure [

	| code |
	code := aClosure compiledBlock.
	(self of: code) ifNotNil: [ aClosure compiledBlock: code pcMap base code ].
	aClosure outerContext ifNotNil: [ :outer | self restore: outer ]
]

{ #category : 'noting' }
StlivePharoWatchedMethod >> addSite: aSite [

	sites addLast: aSite.
	^ aSite
]

{ #category : 'testing' }
StlivePharoWatchedMethod >> isCurrent [

	^ (StliveInstrumentation current installedFor: original) notNil
]

{ #category : 'testing' }
StlivePharoWatchedMethod >> isWatching [

	^ isWatching
]

{ #category : 'laying' }
StlivePharoWatchedMethod >> lift [

	isWatching := false.
	self takeUp
]

{ #category : 'testing' }
StlivePharoWatchedMethod >> mayHaveBeenMended [

	^ generation ~~ StliveExecution current codeGeneration and: [ self isCurrent not ]
]

{ #category : 'private' }
StlivePharoWatchedMethod >> mayLieOn: aMethod [
	"The original, with or without a mark. A method with probes is being debugged or recorded, and stays as it is."

	(aMethod == original or: [ aMethod == beneath ]) ifTrue: [ ^ true ].
	^ aMethod class == CompiledMethod and: [
		  (StlivePharoLinker originalOf: aMethod) == original and: [ (aMethod propertyAt: #stliveBeneath ifAbsent: [ ^ false ]) beneath == original ] ]
]

{ #category : 'noting' }
StlivePharoWatchedMethod >> note: aClass at: aSite [

	news := { aSite. aClass. news }
]

{ #category : 'noting' }
StlivePharoWatchedMethod >> noteRun [

	hasRun ifTrue: [ ^ self ].
	hasRun := true.
	log at: 1 put: { self. log at: 1 }
]

{ #category : 'accessing' }
StlivePharoWatchedMethod >> original [

	^ original
]

{ #category : 'laying' }
StlivePharoWatchedMethod >> put [

	| index installed |
	dictionary := StliveCompiler current methodDictionaryOf: original methodClass.
	index := dictionary findElementOrNil: original selector.
	installed := (dictionary array at: index) ifNil: [ ^ self ].
	(self mayLieOn: installed) ifFalse: [ ^ self ].
	laid := (self variantOf: installed) ifNil: [ ^ self ].
	beneath := installed.
	isWatching := true.
	dictionary array at: index put: laid
]

{ #category : 'laying' }
StlivePharoWatchedMethod >> retire [
	"It has run often enough for one run. The calls that are under way go on reporting."

	laid ifNil: [ ^ self ].
	self takeUp.
	original selector flushCache
]

{ #category : 'private' }
StlivePharoWatchedMethod >> setMethod: aMethod log: anArray [

	original := aMethod.
	log := anArray.
	generation := StliveExecution current codeGeneration.
	variants := Array new: 2.
	sites := OrderedCollection new.
	hasRun := isWatching := false
]

{ #category : 'noting' }
StlivePharoWatchedMethod >> takeSightings [

	| found link |
	link := news.
	news := nil.
	hasRun := false.
	1 to: sites size do: [ :index | (sites at: index) rewind ].
	link ifNil: [ ^ #(  ) ].
	found := OrderedCollection new.
	[ link isNil ] whileFalse: [
		found addFirst: { link first place. StliveSeenTypes nameOf: link second }.
		link := link last ].
	^ found asArray
]

{ #category : 'laying' }
StlivePharoWatchedMethod >> takeUp [

	| index |
	laid ifNil: [ ^ self ].
	index := dictionary findElementOrNil: original selector.
	(dictionary array at: index) == laid ifTrue: [ dictionary array at: index put: beneath ].
	laid := nil
]

{ #category : 'private' }
StlivePharoWatchedMethod >> variantOf: aMethod [
	"nil if it cannot be watched."

	| index known copy |
	index := aMethod == original ifTrue: [ 1 ] ifFalse: [ 2 ].
	known := variants at: index.
	(known notNil and: [ known key == aMethod ]) ifTrue: [ ^ known value ].
	copy := StlivePharoTypeWriter copyOf: aMethod for: self.
	copy ifNotNil: [
		copy propertyAt: #stliveOriginal put: original; propertyAt: #stliveWatch put: self.
		copy pragmas ifNotEmpty: [ copy cachePragmas ] ].
	variants at: index put: aMethod -> copy.
	^ copy
]
