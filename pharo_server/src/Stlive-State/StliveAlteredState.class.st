"
I know the application's class-side values and globals that are not as the loads have left them.
Nothing watches the variables. I compare digests before and after each load and each plain run of tests, and charge a change to what ran in between. What a run leaves may let a test pass that has failed in it, or whose class has been edited since. Such tests are doubted until they pass in a fresh image.
"
Class {
	#name : 'StliveAlteredState',
	#superclass : 'StliveService',
	#instVars : [
		'data',
		'openSpans',
		'sources'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'private' }
StliveAlteredState >> alterations [
	"By key: the cause, the digest from before, and whether #update has yet to judge it."

	^ data at: 'alterations'
]

{ #category : 'looking' }
StliveAlteredState >> beginSpan [
	"Of a load or a run of tests. Until it ends, no change is charged to anyone else."

	openSpans := openSpans + 1
]

{ #category : 'private' }
StliveAlteredState >> changesDo: aBlock [
	"With the key and the earlier digest of each value that has changed since the last look, unless it has changed back."

	| kinds now |
	kinds := IdentityDictionary new.
	now := self values collect: [ :each | each == nil ifFalse: [ (StliveStateDigest withKinds: kinds) ofFirst: 1000 partsOf: each ] ].
	server critical: [
		| earlier |
		earlier := data at: 'digests'.
		data at: 'digests' put: now.
		earlier keysDo: [ :key | (now includesKey: key) ifFalse: [ { self alterations. self loaded } do: [ :each | each removeKey: key ifAbsent: [  ] ] ] ].
		now keysAndValuesDo: [ :key :digest |
			| before |
			"A class becomes the application's with the values that it has. A global that is new has been nil."
			before := earlier at: key ifAbsent: [ (key beginsWith: 'Smalltalk ') ifFalse: [ self loaded at: key put: digest ] ].
			before = digest ifFalse: [
				(self is: digest restoredAt: key) ifTrue: [ self alterations removeKey: key ifAbsent: [  ] ] ifFalse: [ aBlock value: key value: before ] ] ] ]
]

{ #category : 'events' }
StliveAlteredState >> codeChanged: aDefinition was: aTextOrNil [

	| classes |
	(aDefinition isMethodDefinition | aDefinition isClassDefinition and: [ aDefinition owner notNil ]) ifFalse: [ ^ self ].
	classes := StliveTestCode testClassesOf: aDefinition owner.
	(classes isEmpty or: [ self keysUnlikeLoaded isEmpty ]) ifTrue: [ ^ self ].
	classes do: [ :each |
		| texts |
		texts := self editedTests at: each name asString ifAbsent: [ #(  ) ].
		self editedTests at: each name asString put: (aTextOrNil ifNil: [ texts ] ifNotNil: [ texts copyWith: aTextOrNil ]) ]
]

{ #category : 'private' }
StliveAlteredState >> doubtEditedTestsIn: aStateFlow [
	"A test may have lost the statement that set a value, or have begun to rely on another test's."

	| code keys |
	self editedTests ifEmpty: [ ^ self ].
	code := StliveTestCode flow: aStateFlow earlierTexts: (self editedTests values asArray flatCollect: [ :each | each ]).
	keys := (self keysUnlikeLoaded difference: (self keysChargedTo: 'other code')) select: [ :each | code maySet: each ].
	keys do: [ :each | self alterations at: each ifAbsentPut: [ { 'tests'. self loaded at: each ifAbsent: [ nil ]. false } ] ].
	keys ifNotEmpty: [
		self editedTests keysDo: [ :name |
			(StliveDefinition classNamed: name) ifNotNil: [ :class |
				class withAllSubclasses do: [ :each | (code of: each mayUseAny: keys) ifTrue: [ self doubtTestsOf: each ] ] ] ] ].
	self editedTests removeAll
]

{ #category : 'private' }
StliveAlteredState >> doubtTestsOf: aClass [

	(aClass withAllSuperclasses asArray copyUpTo: TestCase) do: [ :class |
		class selectors do: [ :each | (each beginsWith: 'test') ifTrue: [ self doubtedTests add: aClass name , '>>#' , each ] ] ]
]

{ #category : 'accessing' }
StliveAlteredState >> doubtedTests [

	^ data at: 'doubted tests'
]

{ #category : 'private' }
StliveAlteredState >> editedTests [
	"Since the last update. For each class's name, the texts that its methods have had."

	^ data at: 'edited tests'
]

{ #category : 'private' }
StliveAlteredState >> identitiesAt: someKeys [

	| values |
	someKeys ifEmpty: [ ^ #(  ) ].
	values := self values.
	^ someKeys collect: [ :each | { each. (values at: each ifAbsent: [ nil ]) identityHash } ]
]

{ #category : 'private' }
StliveAlteredState >> is: aDigest restoredAt: aKey [

	^ (self loaded at: aKey ifAbsent: [ nil ]) = aDigest or: [ (self alterations at: aKey ifAbsent: [ ^ false ]) second = aDigest ]
]

{ #category : 'private' }
StliveAlteredState >> isRoutine: aKey after: aDigestOrNil in: aStateFlow [
	"A lazy value that has been filled, or a counter that has gone on. An evaluation that names the variable may have set it directly."

	| variable |
	variable := aStateFlow variableAt: aKey ifAbsent: [ ^ false ].
	(variable value == nil or: [ sources anySatisfy: [ :each | each includesSubstring: variable name ] ]) ifTrue: [ ^ false ].
	^ (aDigestOrNil isNil or: [ (StliveExecution current classOf: variable value) == SmallInteger ]) and: [ aStateFlow feedsItself: variable ]
]

{ #category : 'accessing' }
StliveAlteredState >> keysChargedTo: aCause [

	^ (self alterations keys select: [ :each | (self alterations at: each) first = aCause ]) asArray sorted
]

{ #category : 'private' }
StliveAlteredState >> keysUnlikeLoaded [

	| digests |
	digests := data at: 'digests'.
	^ digests keys asArray reject: [ :each | (digests at: each) = (self loaded at: each ifAbsent: [ nil ]) ]
]

{ #category : 'private' }
StliveAlteredState >> loadBy: aBlock [
	"A value that was not as loaded stays so if the load only reshapes it or adds to it."

	| keys earlier |
	self lookBetweenSpans.
	keys := (self keysUnlikeLoaded , self alterations keys asArray) asSet asArray.
	earlier := self identitiesAt: keys.
	self beginSpan.
	^ aBlock ensure: [
		  | replaced |
		  openSpans := openSpans - 1.
		  replaced := ((self identitiesAt: keys) difference: earlier) collect: [ :each | each first ].
		  self changesDo: [ :key :before |
			  ((keys includes: key) not or: [ replaced includes: key ]) ifTrue: [ self loaded at: key put: ((data at: 'digests') at: key) ] ].
		  replaced do: [ :each | self alterations removeKey: each ifAbsent: [  ] ] ]
]

{ #category : 'private' }
StliveAlteredState >> loaded [
	"The digests that the loads have left."

	^ data at: 'loaded'
]

{ #category : 'looking' }
StliveAlteredState >> lookBetweenSpans [

	openSpans = 0 ifTrue: [ self lookCharging: 'other code' ]
]

{ #category : 'private' }
StliveAlteredState >> lookCharging: aCause [
	"Answer whether anything has changed."

	| hasChanged |
	hasChanged := false.
	self changesDo: [ :key :before |
		| alteration |
		hasChanged := true.
		alteration := self alterations at: key ifAbsentPut: [ { aCause. before. true } ].
		aCause = 'other code' ifTrue: [ alteration at: 1 put: aCause ] ].
	^ hasChanged
]

{ #category : 'events' }
StliveAlteredState >> scriptCompiled: aScript [

	sources addLast: aScript method sourceCode.
	sources size > 100 ifTrue: [ sources removeFirst ]
]

{ #category : 'events' }
StliveAlteredState >> start [

	data := StliveStore at: 'altered state' ifAbsentPut: [ { 'version' -> 1. 'doubted tests' -> Set new } asDictionary ].
	#( 'digests' 'loaded' 'alterations' 'edited tests' ) do: [ :each | data at: each ifAbsentPut: [ Dictionary new ] ].
	openSpans := 0.
	sources := OrderedCollection new
]

{ #category : 'events' }
StliveAlteredState >> testObserverFor: aRequest [

	^ StliveLeftoversObserver new
]

{ #category : 'looking' }
StliveAlteredState >> testsEndedWithFailures: someIds [

	openSpans := openSpans - 1.
	someIds ifEmpty: [ ^ self changesDo: [ :key :before |  ] ].
	(self lookCharging: 'tests') ifTrue: [ self doubtedTests addAll: someIds ]
]

{ #category : 'looking' }
StliveAlteredState >> update [
	"For whoever has the ledger to itself. A value that a fresh image would come to in the same way is no alteration."

	| flow |
	self lookBetweenSpans.
	flow := StliveStateFlow on: StliveClassState current.
	self alterations copy keysAndValuesDo: [ :key :alteration |
		alteration last ifTrue: [
			alteration at: 3 put: false.
			(self isRoutine: key after: alteration second in: flow) ifTrue: [ self alterations removeKey: key ifAbsent: [  ] ] ] ].
	sources removeAll.
	self doubtEditedTestsIn: flow.
	(self keysChargedTo: 'tests') ifEmpty: [ self doubtedTests removeAll ].
	self doubtedTests ifEmpty: [ (self keysChargedTo: 'tests') do: [ :each | self alterations removeKey: each ] ]
]

{ #category : 'private' }
StliveAlteredState >> values [

	| found |
	found := Dictionary new.
	StliveClassState current classVariables do: [ :each | found at: each key put: each value ].
	StliveClassState current globalNames do: [ :each | found at: 'Smalltalk ' , each put: (Smalltalk globals at: each) ].
	^ found
]

{ #category : 'events' }
StliveAlteredState >> wrapInitializer: aDefinition in: aBlock [

	^ self wrapSetUp: aBlock
]

{ #category : 'events' }
StliveAlteredState >> wrapSetUp: aBlock [

	^ [ openSpans > 0 ifTrue: [ aBlock value ] ifFalse: [ self loadBy: aBlock ] ]
]
