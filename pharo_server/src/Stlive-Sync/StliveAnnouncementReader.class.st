"
I turn one announcement about code into the journal's records. Announcements are told apart by name, since each runtime has its own set.
"
Class {
	#name : 'StliveAnnouncementReader',
	#superclass : 'Object',
	#instVars : [
		'announcement',
		'journal'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'instance creation' }
StliveAnnouncementReader class >> on: anAnnouncement for: aJournal [

	^ self new setAnnouncement: anAnnouncement journal: aJournal
]

{ #category : 'reading' }
StliveAnnouncementReader >> classRemoved [

	| name members |
	name := announcement classAffected name asString withoutPrefix: 'AnObsolete'.
	members := Dictionary new.
	((self knownKeysOf: name) copyWithout: name) do: [ :key |
		(journal touch: key was: [ nil ]) ifNotNil: [ :record | members at: key put: (record at: 'before') ] ].
	(journal touch: name was: [ false ]) ifNotNil: [ :record | journal append: (record at: 'members' put: members; yourself) ]
]

{ #category : 'reading' }
StliveAnnouncementReader >> classRenamed [

	| class old record |
	class := announcement classAffected.
	old := announcement oldName asString.
	(self isInstalled: class) ifFalse: [ ^ self ].
	journal server servicesDo: [ :each | each classNamed: old renamedTo: class name asString ].
	StliveRebinding new classRenamedTo: class name.
	record := journal touch: class name asString was: [ nil ].
	(self knownKeysOf: old) , (StliveDefinition keysOf: class) do: [ :key | journal touch: key was: [ nil ] ].
	(StliveDefinition keyed: class name asString) dependents do: [ :each | journal touch: each name asString was: [ false ] ].
	record ifNotNil: [ journal append: (record at: 'renamed_from' put: old; yourself) ]
]

{ #category : 'reading' }
StliveAnnouncementReader >> classWas: aText [

	| class |
	class := announcement classAffected instanceSide.
	((self isInstalled: class) and: [ (self isHalfBuilt: class) not ]) ifFalse: [ ^ self ].
	journal note: class name asString was: [ aText ].
	aText ifNil: [ self commentWas: nil ]
]

{ #category : 'reading' }
StliveAnnouncementReader >> commentWas: aString [

	| class |
	class := announcement classAffected instanceSide.
	(self isInstalled: class) ifFalse: [ ^ self ].
	"A new class is commented before it is announced."
	(aString isEmptyOrNil and: [ StliveOrigins current isApplicationPackage: class package name ]) ifTrue: [
		journal note: class name asString was: [ nil ] ].
	journal note: class name asString , ' comment' was: [ aString isEmptyOrNil ifFalse: [ aString asString ] ]
]

{ #category : 'private' }
StliveAnnouncementReader >> isHalfBuilt: aClass [
	"Pharo announces a rebuilt trait, or a user of one, before it has its package back, and again afterwards."

	| before |
	aClass package name = #_UnpackagedPackage ifFalse: [ ^ false ].
	before := journal lastTextAt: aClass name asString ifUnknown: [ nil ].
	^ before notNil and: [ (StliveShape fromText: before) packageName ~= aClass package name ]
]

{ #category : 'private' }
StliveAnnouncementReader >> isInstalled: aBehavior [

	^ (StliveDefinition classNamed: aBehavior instanceSide name) == aBehavior instanceSide
]

{ #category : 'private' }
StliveAnnouncementReader >> knownKeysOf: aClassName [

	^ ((journal ledger keysOfClassNamed: aClassName) asSet addAll: (journal editedKeysOfClassNamed: aClassName); yourself) asArray
]

{ #category : 'reading' }
StliveAnnouncementReader >> methodWas: aBlock [

	| method |
	method := announcement methodAffected.
	(self isInstalled: method methodClass) ifTrue: [ journal note: (StliveMethodDefinition keyOf: method) was: aBlock ]
]

{ #category : 'private' }
StliveAnnouncementReader >> oldProtocol [

	^ (announcement respondsTo: #oldProtocol) ifTrue: [ announcement oldProtocol ] ifFalse: [ announcement oldMethod protocol ]
]

{ #category : 'private' }
StliveAnnouncementReader >> packageGone: aName [

	journal note: '(' , aName asString , ')' was: [ nil ]
]

{ #category : 'reading' }
StliveAnnouncementReader >> read [

	| kind |
	kind := announcement class name.
	kind == #MethodAdded ifTrue: [ ^ self methodWas: [ nil ] ].
	kind == #MethodModified ifTrue: [ ^ self methodWas: [ self textOf: announcement oldMethod in: self oldProtocol ] ].
	kind == #MethodRecategorized ifTrue: [ ^ self methodWas: [ self textOf: announcement methodAffected in: self oldProtocol ] ].
	kind == #MethodRemoved ifTrue: [ ^ self methodWas: [ self textOf: announcement methodAffected in: announcement protocol ] ].
	kind == #ClassAdded ifTrue: [ ^ self classWas: nil ].
	(#( #ClassModificationApplied #ClassRepackaged ) includes: kind) ifTrue: [ ^ self classWas: false ].
	kind == #ClassCommented ifTrue: [ ^ self commentWas: announcement oldComment ].
	kind == #ClassRemoved ifTrue: [ ^ self classRemoved ].
	kind == #ClassRenamed ifTrue: [ ^ self classRenamed ].
	kind == #PackageRemoved ifTrue: [ ^ self packageGone: announcement package name ].
	kind == #PackageRenamed ifTrue: [ ^ self renamedIn: announcement package; packageGone: announcement oldName ].
	kind == #PackageTagRenamed ifTrue: [ ^ self renamedIn: announcement tag package ]
]

{ #category : 'private' }
StliveAnnouncementReader >> renamedIn: aPackage [
	"Class definitions and the protocols of extensions hold the name, and are not announced themselves."

	(journal keysInPackageNamed: aPackage name) do: [ :key |
		journal note: key was: [ (StliveDefinition keyed: key) text ] ]
]

{ #category : 'initialization' }
StliveAnnouncementReader >> setAnnouncement: anAnnouncement journal: aJournal [

	announcement := anAnnouncement.
	journal := aJournal
]

{ #category : 'private' }
StliveAnnouncementReader >> textOf: aMethod in: aProtocol [

	| protocol |
	aMethod isFromTrait ifTrue: [ ^ nil ].
	protocol := aProtocol ifNil: [ aMethod protocol ].
	^ StliveMethodDefinition textOf: aMethod sourceCode protocol: (protocol ifNotNil: [ protocol isString ifTrue: [ protocol ] ifFalse: [ protocol name ] ])
]
