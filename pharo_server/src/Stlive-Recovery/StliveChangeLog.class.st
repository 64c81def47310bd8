"
I keep on disk the code that only the image has, so that the next start can replay what its snapshot lacks: one line of JSON for each change of an edit, written as it happens and synced before any request is answered. An attached image has no log.

A line holds all that there is to know about its key, so only the latest counts, and replaying one twice does no harm. That is why I can be rewritten at any time, and why I fit an older snapshot as well as the newest. docs/reference/files.md has the format.

A copy outside the project outlives `git clean`. At each save I am also kept as saved.log, in both places, which is what remains after `--discard`.
"
Class {
	#name : 'StliveChangeLog',
	#superclass : 'StliveService',
	#instVars : [
		'path',
		'latest',
		'count',
		'isBehind',
		'isUnsynced',
		'failure',
		'failureCount',
		'sessions',
		'mark',
		'copyPath',
		'isCopyBehind'
	],
	#category : 'Stlive-Recovery',
	#package : 'Stlive-Recovery'
}

{ #category : 'recording' }
StliveChangeLog >> acknowledging: aBlock [
	"Answer what aBlock answers, once all that was changed meanwhile is on disk."

	| before answer |
	before := failureCount.
	answer := aBlock value.
	isUnsynced | isBehind ifTrue: [ server critical: [ self flush ] ].
	(isBehind and: [ failureCount > before ]) ifTrue: [
		StliveError
			code: 'write_failed'
			message: 'The change is in the image, but would not survive a crash: ' , path , ' cannot be written' , failure ].
	^ answer
]

{ #category : 'private' }
StliveChangeLog >> adviceOn: anError [

	| reason |
	reason := ' (' , (StliveOrigins current reasonFor: anError) , '). '.
	(StliveOrigins current culpritOf: anError) ifNotNil: [
		^ reason , 'Mend that method or take it back; the next request then writes the log.' ].
	([ path asFileReference parent exists ] on: Error do: [ true ]) ifFalse: [
		^ ', because its folder is gone. If the project has moved, move it back. Otherwise run `stlive start`, which starts a new image and names a file with the unsaved code.' ].
	^ reason , 'Free some disk space; the next request then writes the log. If there is room, look for a library method that the project overrides.'
]

{ #category : 'private' }
StliveChangeLog >> append: aLine [

	count := count + 1.
	count > (latest size * 2 + 1000) ifTrue: [
		self rewriteCopy.
		^ self rewrite ].
	isCopyBehind ifTrue: [ self rewriteCopy ] ifFalse: [ self copying: [ StliveHost current append: aLine toFile: copyPath ] ].
	isBehind ifFalse: [ self writing: [ StliveHost current append: aLine toFile: path ] ]
]

{ #category : 'private' }
StliveChangeLog >> at: aKey put: someFields [

	| line |
	line := self lineOf: someFields.
	server critical: [
		latest at: aKey put: { mark. line }.
		mark := mark + 1.
		self append: line ]
]

{ #category : 'recording' }
StliveChangeLog >> classNamed: oldName renamedTo: newName [
	"A rename must not be made twice. A snapshot whose journal has come further than this holds it."

	path ifNil: [ ^ self ].
	self
		noteChange: oldName , ' as ' , newName
		as: { 'kind' -> 'rename'. 'key' -> oldName. 'text' -> newName. 'journal' -> StliveJournal current last }
]

{ #category : 'private' }
StliveChangeLog >> contents [

	^ String streamContents: [ :stream |
		  stream nextPutAll: (self lineOf: { 'format' -> 'stlive-change-log'. 'version' -> 1 }).
		  (latest values sorted: [ :a :b | a first <= b first ]) do: [ :each | stream nextPutAll: each last ] ]
]

{ #category : 'private' }
StliveChangeLog >> copying: aBlock [
	"A copy that cannot be written refuses no change. It is tried again with the next."

	copyPath ifNil: [ ^ self ].
	aBlock on: Error do: [ :error |
		isCopyBehind ifFalse: [ server log: 'The copy of the change log cannot be written: ' , error description ].
		isCopyBehind := true ]
]

{ #category : 'recording' }
StliveChangeLog >> editChanged: aKey [

	path ifNotNil: [ self noteChange: aKey as: (self fieldsAt: aKey) ]
]

{ #category : 'private' }
StliveChangeLog >> fieldsAt: aKey [

	| edit |
	edit := (StliveJournal current editAt: aKey) ifNil: [ ^ { 'kind' -> 'settled'. 'key' -> aKey } ].
	^ {
		  'kind' -> 'edit'.
		  'key' -> aKey.
		  'text' -> edit first.
		  'base' -> ((StliveLedger current at: aKey) ifNotNil: [ :entry | entry first ]).
		  'path' -> (StliveLedger current pathAt: aKey) }
]

{ #category : 'private' }
StliveChangeLog >> flush [

	isBehind ifTrue: [ self rewrite ].
	isUnsynced ifFalse: [ ^ self ].
	isUnsynced := false.
	isBehind ifFalse: [ self writing: [ StliveHost current syncFile: path ] ].
	isBehind ifTrue: [ failureCount := failureCount + 1 ]
]

{ #category : 'testing' }
StliveChangeLog >> knowsAsEdited: aMethod [

	^ (StliveJournal current editAt: (StliveMethodDefinition keyOf: aMethod)) notNil
]

{ #category : 'private' }
StliveChangeLog >> lineOf: someFields [

	^ (StliveHost current encode: someFields asDictionary) , String lf
]

{ #category : 'recording' }
StliveChangeLog >> logAllAndCopyTo: aPathOrNil [
	"Add the edits that came with the snapshot."

	server critical: [
		| missing |
		missing := StliveJournal current editedKeys reject: [ :each | latest includesKey: each ].
		missing do: [ :each | latest at: each put: { 0. self lineOf: (self fieldsAt: each) } ].
		missing ifNotEmpty: [ self rewrite ].
		copyPath := aPathOrNil.
		self rewriteCopy ]
]

{ #category : 'private' }
StliveChangeLog >> noteChange: aKey as: someFields [

	self at: aKey put: someFields.
	isUnsynced := true.
	failureCount := failureCount + (isBehind ifTrue: [ 1 ] ifFalse: [ 0 ])
]

{ #category : 'private' }
StliveChangeLog >> rewrite [

	count := latest size.
	self writing: [
		StliveHost current replaceFile: path with: self contents durably: true.
		isBehind := false ]
]

{ #category : 'private' }
StliveChangeLog >> rewriteCopy [

	self copying: [
		StliveHost current replaceFile: copyPath with: self contents durably: false.
		isCopyBehind := false ]
]

{ #category : 'events' }
StliveChangeLog >> saved [

	path ifNil: [ ^ self ].
	server critical: [
		({ path. copyPath } copyWithout: nil) do: [ :each |
			[ StliveHost current replaceFile: (each asFileReference parent / 'saved.log') fullName with: self contents durably: false ]
				on: Error
				do: [ :error | server log: 'saved.log cannot be written: ' , error description ] ] ]
]

{ #category : 'events' }
StliveChangeLog >> sessionEnded: aSession [

	server critical: [
		(latest removeKey: aSession id ifAbsent: [ nil ]) ifNotNil: [
			sessions remove: aSession id.
			self append: (self lineOf: { 'kind' -> 'ended'. 'key' -> aSession id }) ] ]
]

{ #category : 'events' }
StliveChangeLog >> sessionSuspended: aSession [

	server critical: [
		(path isNil or: [ sessions includes: aSession id ]) ifTrue: [ ^ self ].
		sessions add: aSession id.
		self at: aSession id put: { 'kind' -> 'suspended'. 'key' -> aSession id. 'text' -> aSession name } ]
]

{ #category : 'initialization' }
StliveChangeLog >> setServer: aServer [

	super setServer: aServer.
	path := server settingAt: 'change_log'.
	latest := Dictionary new.
	sessions := Set new.
	count := failureCount := mark := 0.
	isBehind := isUnsynced := isCopyBehind := false
]

{ #category : 'lifecycle' }
StliveChangeLog >> stop [
	"The runs in a snapshot still tell me when they end, and the file is the next server's."

	path := copyPath := nil.
	latest := Dictionary new
]

{ #category : 'events' }
StliveChangeLog >> wrapCommand: aBlock [

	^ path ifNil: [ aBlock ] ifNotNil: [ [ self acknowledging: aBlock ] ]
]

{ #category : 'private' }
StliveChangeLog >> writing: aBlock [
	"After a failure the file may end in half a line, so nothing is appended until it has been rewritten."

	aBlock on: Error do: [ :error |
		failure := self adviceOn: error.
		isBehind := true ]
]
