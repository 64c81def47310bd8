"
I keep on disk what the last snapshot lacks, so that the next start can replay it: one line of JSON for each change of an edit, written as it happens and synced before any request is answered. An attached image has no log.

A line holds all that there is to know about its key, so only the latest counts, and replaying one twice does no harm. That is why I can be rewritten at any time, and why a snapshot need not know how far I had come. docs/faults.md has the format.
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
		'savedMark'
	],
	#category : 'Stlive-Recovery',
	#package : 'Stlive-Recovery'
}

{ #category : 'events' }
StliveChangeLog >> aboutToSave [

	savedMark := mark
]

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
			message: 'The change is in the image, but would not survive a crash: ' , path , ' cannot be written (' , failure
				, '). Free some disk space or, if the project has moved, move it back; the next request writes it.' ].
	^ answer
]

{ #category : 'private' }
StliveChangeLog >> append: aLine [

	count := count + 1.
	isBehind ifTrue: [ ^ self ].
	count > (latest size * 2 + 1000) ifTrue: [ ^ self rewrite ].
	self writing: [ StliveHost current append: aLine toFile: path ]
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

	path ifNil: [ ^ self ].
	self noteChange: oldName , ' as ' , newName as: { 'kind' -> 'rename'. 'key' -> oldName. 'text' -> newName }
]

{ #category : 'recording' }
StliveChangeLog >> editChanged: aKey [

	| edit entry |
	path ifNil: [ ^ self ].
	edit := (StliveJournal current editAt: aKey) ifNil: [ ^ self noteChange: aKey as: { 'kind' -> 'settled'. 'key' -> aKey } ].
	entry := StliveLedger current at: aKey.
	self noteChange: aKey as: {
			'kind' -> 'edit'.
			'key' -> aKey.
			'text' -> edit first.
			'base' -> (entry ifNotNil: [ entry first ]).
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

{ #category : 'private' }
StliveChangeLog >> lineOf: someFields [

	^ (StliveHost current encode: someFields asDictionary) , String lf
]

{ #category : 'private' }
StliveChangeLog >> noteChange: aKey as: someFields [

	self at: aKey put: someFields.
	isUnsynced := true.
	failureCount := failureCount + (isBehind ifTrue: [ 1 ] ifFalse: [ 0 ])
]

{ #category : 'private' }
StliveChangeLog >> rewrite [

	| text |
	text := String streamContents: [ :stream |
		stream nextPutAll: (self lineOf: { 'format' -> 'stlive-change-log'. 'version' -> 1 }).
		(latest values sorted: [ :a :b | a first <= b first ]) do: [ :each | stream nextPutAll: each last ] ].
	self writing: [
		StliveHost current replaceFile: path with: text.
		count := latest size.
		isBehind := false ]
]

{ #category : 'events' }
StliveChangeLog >> saved [
	"What changed while the snapshot was being written may not be in it. Suspended runs never are."

	path ifNil: [ ^ self ].
	server critical: [
		latest keys do: [ :key |
			((latest at: key) first >= savedMark or: [ sessions includes: key ]) ifFalse: [ latest removeKey: key ] ].
		self rewrite ]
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
	count := failureCount := mark := savedMark := 0.
	isBehind := isUnsynced := false
]

{ #category : 'events' }
StliveChangeLog >> wrapCommand: aBlock [

	^ path ifNil: [ aBlock ] ifNotNil: [ [ self acknowledging: aBlock ] ]
]

{ #category : 'private' }
StliveChangeLog >> writing: aBlock [
	"After a failure the file may end in half a line, so nothing is appended until it has been rewritten."

	aBlock on: Error do: [ :error |
		failure := error messageText ifNil: [ error class name ].
		isBehind := true ]
]
