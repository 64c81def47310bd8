"
I remember where each definition was last in step with its file. Clients decide what to do about a difference; my revision tells them when another client was quicker.
An entry is an Array: the file's text, the image's text (which may be spelled differently), the file's path, a removal that waits for the user, and the library method that this one replaced.
A file's stamp stands for its size and times. A file without one is unsettled, and is looked at again in every sync.
"
Class {
	#name : 'StliveLedger',
	#superclass : 'StliveService',
	#instVars : [
		'data',
		'entries',
		'lock',
		'collectedAt'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveLedger >> advance [

	data at: 'revision' put: self revision + 1.
	self forgetCachedReport
]

{ #category : 'entries' }
StliveLedger >> aliasesOf: aClassName [
	"The other names by which files have extended the class."

	^ (data at: 'aliases') at: aClassName ifAbsent: [ #(  ) ]
]

{ #category : 'accessing' }
StliveLedger >> allowCollection [
	"What was data at the last collection may be garbage by now."

	collectedAt := nil
]

{ #category : 'entries' }
StliveLedger >> at: aKey [

	^ entries at: aKey ifAbsent: [ nil ]
]

{ #category : 'entries' }
StliveLedger >> at: aKey file: fileText image: imageText path: aPath [

	| shadowed |
	shadowed := self shadowedAt: aKey.
	self drop: aKey.
	fileText ifNil: [ ^ self ].
	self at: aKey put: { fileText. imageText = fileText ifTrue: [ fileText ] ifFalse: [ imageText ]. aPath. nil. shadowed }
]

{ #category : 'entries' }
StliveLedger >> at: aKey hold: anArray [
	"In the order of Hold in messages/sync.py."

	(self at: aKey) at: 4 put: anArray.
	(data at: 'held') add: aKey
]

{ #category : 'entries' }
StliveLedger >> at: aKey image: aText [

	(self at: aKey) at: 2 put: aText
]

{ #category : 'entries' }
StliveLedger >> at: aKey put: anEntry [

	self noteAlias: (StliveDefinition classNameIn: aKey).
	entries at: aKey put: anEntry.
	"A file that a save has made may be gone again before any sync has seen it."
	((data at: 'stamps') includesKey: (anEntry at: 3)) ifFalse: [ self stamp: nil for: (anEntry at: 3) ].
	self index: 'keys' at: (anEntry at: 3) add: aKey.
	self index: 'members' at: (StliveDefinition classNameIn: aKey) add: aKey
]

{ #category : 'entries' }
StliveLedger >> at: aKey shadow: aText [

	(self at: aKey) at: 5 put: aText
]

{ #category : 'cached report' }
StliveLedger >> cacheReport: aString for: aFingerprint [
	"What failed on a full disk may load at the next sync, though nothing has changed."

	(self failures anySatisfy: [ :each | each second = StliveHost current adviceOnFullDisk ]) ifTrue: [ ^ self forgetCachedReport ].
	data at: 'report' put: { aFingerprint. aString }
]

{ #category : 'cached report' }
StliveLedger >> cachedReportFor: aFingerprint [
	"What the last sync had to report, if neither the files nor the image have changed since."

	^ (data at: 'report' ifAbsent: [ nil ]) ifNotNil: [ :cached | cached first = aFingerprint ifTrue: [ cached last ] ]
]

{ #category : 'entries' }
StliveLedger >> classNames [
	"Of the classes that the files define or extend."

	^ (data at: 'members') keys asArray
]

{ #category : 'accessing' }
StliveLedger >> collectGarbage [
	"Once is enough for all the steps of a load."

	collectedAt = self revision ifFalse: [
		server servicesDo: [ :each | each aboutToCountObjects ].
		Smalltalk garbageCollect ].
	collectedAt := self revision
]

{ #category : 'entries' }
StliveLedger >> drop: aKey [

	| entry |
	self release: aKey.
	entry := entries removeKey: aKey ifAbsent: [ ^ nil ].
	self index: 'keys' at: (entry at: 3) remove: aKey.
	self index: 'members' at: (StliveDefinition classNameIn: aKey) remove: aKey.
	^ entry
]

{ #category : 'accessing' }
StliveLedger >> exclusively: aBlock [

	^ lock critical: aBlock
]

{ #category : 'accessing' }
StliveLedger >> failedInitializers [
	"By the key of a class-side initialize: how it stopped, its session, and whether it took too long."

	^ data at: 'failed_initializers'
]

{ #category : 'accessing' }
StliveLedger >> failures [

	^ data at: 'failures'
]

{ #category : 'files' }
StliveLedger >> fileTextsIn: aPath [

	| texts |
	texts := Dictionary new.
	(self keysIn: aPath) do: [ :key | texts at: key put: (entries at: key) first ].
	^ texts
]

{ #category : 'entries' }
StliveLedger >> forget: aKey [
	"Its file may still define it."

	(self drop: aKey) ifNotNil: [ :entry | self stamp: nil for: (entry at: 3) ]
]

{ #category : 'cached report' }
StliveLedger >> forgetCachedReport [

	data at: 'report' put: nil
]

{ #category : 'files' }
StliveLedger >> forgetFile: aPath [

	(data at: 'stamps') removeKey: aPath ifAbsent: [  ].
	(data at: 'unsettled') remove: aPath ifAbsent: [  ]
]

{ #category : 'entries' }
StliveLedger >> heldKeys [

	^ (data at: 'held') asArray
]

{ #category : 'entries' }
StliveLedger >> imageTextAt: aKey [

	^ (self at: aKey) ifNotNil: [ :entry | entry at: 2 ]
]

{ #category : 'private' }
StliveLedger >> index: anIndexName at: aName add: aKey [

	((data at: anIndexName) at: aName ifAbsentPut: [ Set new ]) add: aKey
]

{ #category : 'private' }
StliveLedger >> index: anIndexName at: aName remove: aKey [

	| keys |
	keys := (data at: anIndexName) at: aName.
	keys remove: aKey.
	keys ifEmpty: [ (data at: anIndexName) removeKey: aName ]
]

{ #category : 'accessing' }
StliveLedger >> isEmpty [

	^ entries isEmpty
]

{ #category : 'entries' }
StliveLedger >> keys [

	^ entries keys
]

{ #category : 'private' }
StliveLedger >> keysIn: aPath [

	^ (data at: 'keys') at: aPath ifAbsent: [ #(  ) ]
]

{ #category : 'entries' }
StliveLedger >> keysOfClassNamed: aName [

	^ ((data at: 'members') at: aName ifAbsent: [ #(  ) ]) asArray
]

{ #category : 'entries' }
StliveLedger >> move: aKey to: anotherKey [

	| entry |
	entry := self drop: aKey.
	self at: anotherKey put: entry.
	(self failedInitializers removeKey: aKey ifAbsent: [ nil ]) ifNotNil: [ :failure | self failedInitializers at: anotherKey put: failure ].
	self stamp: nil for: (entry at: 3)
]

{ #category : 'private' }
StliveLedger >> newData [

	| new |
	new := { 'version' -> 1. 'revision' -> 0. 'renames' -> #(  ). 'not_loaded' -> #(  ) } asDictionary.
	#( 'unsettled' 'held' ) do: [ :each | new at: each put: Set new ].
	#( 'entries' 'keys' 'members' 'stamps' 'failures' 'undeclared' ) do: [ :each | new at: each put: Dictionary new ].
	^ new
]

{ #category : 'accessing' }
StliveLedger >> notLoaded [

	^ data at: 'not_loaded'
]

{ #category : 'accessing' }
StliveLedger >> notLoaded: somePackageNames [
	"The files of these packages are left alone. A package that leaves the list has its first contact."

	data at: 'not_loaded' put: somePackageNames asArray.
	(data at: 'stamps') keys do: [ :each | self stamp: nil for: each ].
	self advance
]

{ #category : 'private' }
StliveLedger >> noteAlias: aName [

	((data at: 'members') includesKey: aName) ifTrue: [ ^ self ].
	(StliveDefinition classOrAliasNamed: aName) ifNotNil: [ :class |
		class name asString = aName ifFalse: [ self index: 'aliases' at: class name asString add: aName ] ]
]

{ #category : 'accessing' }
StliveLedger >> overridden [
	"By key, the library's methods that Metacello has replaced with the project's, until they have an entry."

	^ data at: 'overridden'
]

{ #category : 'entries' }
StliveLedger >> pathAt: aKey [

	^ (self at: aKey) ifNotNil: [ :entry | entry at: 3 ]
]

{ #category : 'files' }
StliveLedger >> pathsAndKeysDo: aBlock [

	(data at: 'keys') keysAndValuesDo: aBlock
]

{ #category : 'files' }
StliveLedger >> pathsDifferingFrom: someStamps complete: aBoolean [

	| paths stamps |
	paths := (data at: 'unsettled') copy.
	stamps := data at: 'stamps'.
	someStamps keysAndValuesDo: [ :path :stamp | (stamps at: path ifAbsent: [ nil ]) = stamp ifFalse: [ paths add: path ] ].
	aBoolean ifTrue: [ stamps keysDo: [ :path | (someStamps includesKey: path) ifFalse: [ paths add: path ] ] ].
	^ paths
]

{ #category : 'entries' }
StliveLedger >> release: aKey [

	(data at: 'held') remove: aKey ifAbsent: [ ^ self ].
	(self at: aKey) at: 4 put: nil
]

{ #category : 'accessing' }
StliveLedger >> renames [

	^ data at: 'renames'
]

{ #category : 'accessing' }
StliveLedger >> renames: anArray [

	data at: 'renames' put: anArray
]

{ #category : 'accessing' }
StliveLedger >> revision [

	^ data at: 'revision'
]

{ #category : 'entries' }
StliveLedger >> shadowedAt: aKey [

	^ (self at: aKey) ifNotNil: [ :entry | entry at: 5 ]
]

{ #category : 'files' }
StliveLedger >> stamp: aStampOrNil for: aPath [

	aPath ifEmpty: [ ^ self ].
	(data at: 'stamps') at: aPath put: aStampOrNil.
	aStampOrNil ifNil: [ (data at: 'unsettled') add: aPath ] ifNotNil: [ (data at: 'unsettled') remove: aPath ifAbsent: [  ] ]
]

{ #category : 'lifecycle' }
StliveLedger >> start [

	lock := Mutex new.
	data := StliveStore at: 'ledger' ifAbsentPut: [ self newData ].
	entries := data at: 'entries'.
	#( 'aliases' 'failed_initializers' 'unbound_names' 'overridden' ) do: [ :each | data at: each ifAbsentPut: [ Dictionary new ] ].
	"Their sessions ended with the last run of the image, so the next load tries them again."
	self failedInitializers do: [ :each | each at: 2 put: nil. self forgetCachedReport ]
]

{ #category : 'accessing' }
StliveLedger >> unboundNames [
	"StliveRebinding's."

	^ data at: 'unbound_names'
]

{ #category : 'accessing' }
StliveLedger >> undeclared [

	^ data at: 'undeclared'
]

{ #category : 'accessing' }
StliveLedger >> waitingTextAt: aKey [
	"That of the file, if it failed to load or is held back."

	^ (self failures at: aKey ifAbsent: [ ((self at: aKey) ifNotNil: [ :entry | entry at: 4 ]) ifNil: [ ^ nil ] ]) first
]
