"
I find changes that nobody announced, as #compileSilently: makes them, quickly enough for every run of tests. For each class I keep a sum over its compiled methods, and read its source only when that differs.
In an image with a change log I am also a probe in the methods that make such changes, so that I look after a run that has called one.
"
Class {
	#name : 'StliveSilentChanges',
	#superclass : 'StliveService',
	#instVars : [
		'sums',
		'lastCall'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'looking' }
StliveSilentChanges >> catchUp [
	"A call that has not returned may yet make its change."

	lastCall ifNil: [ ^ self ].
	lastCall isDead ifTrue: [ lastCall := nil ].
	StliveLedger current exclusively: [ self look ]
]

{ #category : 'private' }
StliveSilentChanges >> classNames [
	"Also of the classes that only the image has."

	^ StliveLedger current classNames , (StliveJournal current editedKeys asArray select: [ :each | self isNewClass: each ])
]

{ #category : 'probing' }
StliveSilentChanges >> hitIn: aContext [

	(StliveRole value isNil and: [ StliveServer isServing and: [ StliveJournal current hasAuthor not ] ]) ifTrue: [ lastCall := aContext ]
]

{ #category : 'private' }
StliveSilentChanges >> isNewClass: aKey [

	^ (StliveLedger current at: aKey) isNil and: [
		  (StliveDefinition keyed: aKey) isClassDefinition and: [ (StliveJournal current editAt: aKey) ifNil: [ false ] ifNotNil: [ :edit | edit last isNil ] ] ]
]

{ #category : 'private' }
StliveSilentChanges >> keysOf: aClass [

	| ledger own |
	ledger := StliveLedger current.
	(self isNewClass: aClass name asString) ifTrue: [ ^ (StliveDefinition keysOf: aClass) asArray , (StliveJournal current editedKeysOfClassNamed: aClass name asString) ].
	own := (ledger at: aClass name asString) ifNil: [ #(  ) ] ifNotNil: [
		       (StliveDefinition keysOf: aClass) select: [ :each |
			       (ledger at: each) isNil and: [ (StliveDefinition keyed: each) packageName = aClass package name asString ] ] ].
	^ (ledger keysOfClassNamed: aClass name asString) , own
]

{ #category : 'looking' }
StliveSilentChanges >> look [

	| changed |
	changed := (self classNames collect: [ :each | StliveDefinition classNamed: each ]) select: [ :each |
		           each notNil and: [ (sums at: each name ifAbsent: [ nil ]) ~= (self sumOf: each) ] ].
	changed ifEmpty: [ ^ self ].
	StliveJournal current scanKeys: (changed flatCollect: [ :each | self keysOf: each ]).
	changed do: [ :each | sums at: each name put: (self sumOf: each) ]
]

{ #category : 'probing' }
StliveSilentChanges >> range [
	"No statement's, so it stands for the method's entry."

	^ 1 to: 1
]

{ #category : 'events' }
StliveSilentChanges >> runAnswers [

	self catchUp
]

{ #category : 'probing' }
StliveSilentChanges >> slotName [

	^ nil
]

{ #category : 'lifecycle' }
StliveSilentChanges >> start [

	sums := Dictionary new
]

{ #category : 'private' }
StliveSilentChanges >> sumOf: aClass [

	| sum |
	sum := aClass sharedPoolNames size.
	{ aClass. aClass class } do: [ :side | side methodsDo: [ :each | sum := sum + each identityHash ] ].
	^ sum
]

{ #category : 'probing' }
StliveSilentChanges >> watch [

	| methods |
	methods := #( #addSharedPool: #removeSharedPool: ) collect: [ :each | Class lookupSelector: each ].
	methods := methods copyWith: (SystemAnnouncer lookupSelector: #suspendAllWhile:).
	StliveInstrumentation current hook: self into: ((methods copyWithout: nil) collect: [ :each | StliveCompiler current originalOf: each ])
]
