"
I record every change that is made in the image rather than in a file, and know which definitions are edited: unlike what the files last gave, or unlike the library's own.
A record is plain data and complete: putting its `after` at its key makes the change again, and its `before` takes it back. A removed class lists what went with it as `members`; a renamed one has `renamed_from`.
An edit is an Array: the text now, and the text before the first change (false if unknown).
"
Class {
	#name : 'StliveJournal',
	#superclass : 'StliveService',
	#instVars : [
		'data',
		'edits',
		'author',
		'authorProcess'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'recording' }
StliveJournal >> announced: anAnnouncement [

	(authorProcess == Processor activeProcess and: [ author isNil ]) ifTrue: [ ^ self ].
	server critical: [
		[ (StliveAnnouncementReader on: anAnnouncement for: self) read ]
			on: Error
			do: [ :error | server log: 'A change was not recorded: ' , error description ] ]
]

{ #category : 'recording' }
StliveJournal >> append: aRecord [
	"Every record passes here, before the change is acknowledged."

	| records |
	data at: 'last' put: self last + 1.
	aRecord at: 'id' put: self last; at: 'time' put: DateAndTime now asUnixTime; at: 'author' put: self author.
	records := data at: 'records'.
	records add: aRecord.
	records size > self recordLimit ifTrue: [ records removeFirst ].
	self ledger forgetCachedReport.
	server broadcast: 'changed' with: [ { 'change' -> aRecord } ]
]

{ #category : 'recording' }
StliveJournal >> applicationKeys [

	| keys |
	keys := OrderedCollection new.
	StliveCompiler current packageNames do: [ :name |
		((StliveOrigins current isApplicationPackage: name) and: [ (self ledger notLoaded includes: name asString) not ]) ifTrue: [
			keys addAll: (self keysInPackageNamed: name) ] ].
	^ keys
]

{ #category : 'authors' }
StliveJournal >> as: anAuthor do: aBlock [
	"What the active process changes meanwhile is anAuthor's."

	^ self ledger exclusively: [
		  | outer |
		  outer := { author. authorProcess }.
		  author := anAuthor.
		  authorProcess := Processor activeProcess.
		  [ self changeCode: aBlock ] ensure: [
			  author := outer first.
			  authorProcess := outer last ] ]
]

{ #category : 'authors' }
StliveJournal >> author [

	| context |
	authorProcess == Processor activeProcess ifTrue: [ ^ author ].
	context := thisContext.
	60 timesRepeat: [
		context ifNotNil: [
			((StliveExecution current classOf: context receiver) includesBehavior: Deprecation) ifTrue: [ ^ 'deprecation' ].
			context := context sender ] ].
	^ StliveCurrentRun value ifNil: [ 'image' ] ifNotNil: [ 'eval' ]
]

{ #category : 'private' }
StliveJournal >> changeCode: aBlock [

	| work |
	work := [ StliveCompiler current changingCodeDo: aBlock ].
	server servicesDo: [ :each | work := each wrapCodeChange: work ].
	^ work value
]

{ #category : 'accessing' }
StliveJournal >> editAt: aKey [

	^ edits at: aKey ifAbsent: [ nil ]
]

{ #category : 'accessing' }
StliveJournal >> editedKeys [

	^ server critical: [ edits keys ]
]

{ #category : 'accessing' }
StliveJournal >> editedKeysOfClassNamed: aName [

	^ self editedKeys select: [ :each | (StliveDefinition classNameIn: each) = aName ]
]

{ #category : 'recording' }
StliveJournal >> forget: aKey [

	server critical: [ (edits removeKey: aKey ifAbsent: [ nil ]) ifNotNil: [ self log: aKey ] ]
]

{ #category : 'authors' }
StliveJournal >> hasAuthor [
	"Whether the active process changes code for a load or a command, which accounts for that itself."

	^ authorProcess == Processor activeProcess
]

{ #category : 'recording' }
StliveJournal >> inStep: aKey with: anImageText [
	"The ledger has just got anImageText for aKey. The image may have moved on since a client read it."

	| now |
	now := (StliveDefinition keyed: aKey) text.
	now = anImageText ifTrue: [ ^ self forget: aKey ].
	server critical: [
		edits at: aKey put: { now. anImageText }.
		self log: aKey ]
]

{ #category : 'recording' }
StliveJournal >> keysInPackageNamed: aName [

	| package |
	package := Smalltalk globals organization packageNamed: aName ifAbsent: [ ^ #(  ) ].
	^ ((package definedClasses asArray flatCollect: [ :each | StliveDefinition keysOf: each ])
	   , (package extensionMethods asArray collect: [ :each | StliveMethodDefinition keyOf: each ]))
		  select: [ :each | (StliveDefinition keyed: each) packageName = aName asString ]
]

{ #category : 'accessing' }
StliveJournal >> last [

	^ data at: 'last'
]

{ #category : 'recording' }
StliveJournal >> lastTextAt: aKey ifUnknown: aBlock [

	(self editAt: aKey) ifNotNil: [ :edit | ^ edit first ].
	^ (self ledger at: aKey) ifNil: aBlock ifNotNil: [ self ledger imageTextAt: aKey ]
]

{ #category : 'accessing' }
StliveJournal >> ledger [

	^ StliveLedger current
]

{ #category : 'private' }
StliveJournal >> log: aKey [

	server servicesDo: [ :each | each editChanged: aKey ]
]

{ #category : 'recording' }
StliveJournal >> move: aKey to: anotherKey [

	server critical: [
		edits at: anotherKey put: (edits removeKey: aKey).
		self log: aKey; log: anotherKey ]
]

{ #category : 'recording' }
StliveJournal >> note: aKey was: aBlock [
	"aBlock answers the earlier text, or false, in case I do not know it."

	(self touch: aKey was: aBlock) ifNotNil: [ :record | self append: record ]
]

{ #category : 'recording' }
StliveJournal >> reconcile: aKey [
	"An edit that has come back to where it began is none."

	| edit |
	edit := (self editAt: aKey) ifNil: [ ^ self ].
	edit first = ((self ledger at: aKey) ifNil: [ edit last ] ifNotNil: [ self ledger imageTextAt: aKey ]) ifTrue: [ self forget: aKey ]
]

{ #category : 'accessing' }
StliveJournal >> recordLimit [

	^ 5000
]

{ #category : 'accessing' }
StliveJournal >> recordNumbered: anId [

	^ self records detect: [ :each | (each at: 'id') = anId ] ifNone: [
		  StliveError code: 'not_found' message: 'There is no change ' , anId printString , '. `stlive changes list` shows those that are kept.' ]
]

{ #category : 'accessing' }
StliveJournal >> records [

	^ server critical: [ (data at: 'records') asArray ]
]

{ #category : 'recording' }
StliveJournal >> scan [
	"Find the changes that nobody announced, and code that was there before the server."

	self scanKeys: (self ledger keys asSet addAll: self editedKeys; addAll: self applicationKeys; yourself)
]

{ #category : 'recording' }
StliveJournal >> scanKeys: someKeys [

	self as: 'unannounced' do: [ someKeys do: [ :key | server critical: [ self note: key was: [ nil ] ] ] ]
]

{ #category : 'authors' }
StliveJournal >> settingUpDo: aBlock [
	"For the parts of a load that define classes, or run the project's code."

	| work |
	work := aBlock.
	server servicesDo: [ :each | work := each wrapSetUp: work ].
	^ work value
]

{ #category : 'lifecycle' }
StliveJournal >> start [

	data := StliveStore at: 'journal' ifAbsentPut: [
		        { 'version' -> 1. 'last' -> 0. 'records' -> OrderedCollection new. 'edits' -> Dictionary new } asDictionary ].
	edits := data at: 'edits'.
	StliveCompiler current whenCodeChangesDo: [ :announcement | self announced: announcement ] for: self
]

{ #category : 'lifecycle' }
StliveJournal >> stop [

	StliveCompiler current unsubscribe: self
]

{ #category : 'recording' }
StliveJournal >> touch: aKey was: aBlock [
	"Answer a record for #append:, or nil if nothing has changed."

	| definition before after |
	definition := StliveDefinition keyed: aKey.
	before := self lastTextAt: aKey ifUnknown: aBlock.
	after := definition text.
	before = after ifTrue: [ ^ nil ].
	definition isClassDefinition & (before ~~ false) ifTrue: [ StliveRebinding new classChangedFrom: before to: after ].
	server servicesDo: [ :each | each codeChanged: definition was: (before == false ifFalse: [ before ]) ].
	(edits at: aKey ifAbsentPut: [ { nil. before } ]) at: 1 put: after.
	self reconcile: aKey.
	(edits includesKey: aKey) ifTrue: [ self log: aKey ].
	^ {
		  'key' -> aKey.
		  'before' -> (before == false ifFalse: [ before ]).
		  'after' -> after.
		  'reversible' -> (before ~~ false).
		  'package' -> definition packageName } asDictionary
]

{ #category : 'authors' }
StliveJournal >> unrecordedDo: aBlock [
	"For code that comes from files."

	^ self as: nil do: aBlock
]
