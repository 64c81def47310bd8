"
I load a baseline with Metacello. Its progress is my output; its warnings are reported and passed over. Whatever it brings that the project does not claim is framework.
"
Class {
	#name : 'StliveBaselineLoad',
	#superclass : 'StliveOperation',
	#category : 'Stlive-Baselines-Pharo',
	#package : 'Stlive-Baselines-Pharo'
}

{ #category : 'accessing' }
StliveBaselineLoad class >> kind [

	^ 'baseline.load'
]

{ #category : 'testing' }
StliveBaselineLoad >> isLoading [

	^ true
]

{ #category : 'private' }
StliveBaselineLoad >> isOwn: aBehavior protocol: aName [

	| package |
	package := (aName notNil and: [ aName beginsWith: '*' ]) ifTrue: [ aName allButFirst ] ifFalse: [ aBehavior package name ].
	^ (self at: 'own_packages') anySatisfy: [ :each | package asLowercase , '-' beginsWith: each asLowercase , '-' ]
]

{ #category : 'private' }
StliveBaselineLoad >> load [

	| metacello |
	metacello := (Smalltalk globals at: #Metacello) new.
	metacello
		baseline: (self at: 'name');
		repository: (self at: 'repository');
		onConflict: [ :conflict :loaded :incoming | self settle: conflict about: incoming baseName ].
	(self at: 'groups') ifEmpty: [ metacello load ] ifNotEmpty: [ :groups | metacello load: groups ]
]

{ #category : 'private' }
StliveBaselineLoad >> noteOverrideIn: anAnnouncement [
	"The library's method is to come back when the project's extension goes."

	| old protocol |
	anAnnouncement class name == #MethodModified ifFalse: [ ^ self ].
	old := anAnnouncement oldMethod.
	protocol := (anAnnouncement respondsTo: #oldProtocol) ifTrue: [ anAnnouncement oldProtocol ].
	protocol := (protocol ifNil: [ old protocol ]) ifNotNil: [ :each | each isString ifTrue: [ each ] ifFalse: [ each name ] ].
	(old isFromTrait or: [ self isOwn: old methodClass protocol: protocol ]) ifTrue: [ ^ self ].
	(self isOwn: old methodClass protocol: anAnnouncement methodAffected protocolName) ifTrue: [
		StliveLedger current overridden at: (StliveMethodDefinition keyOf: old) put: (StliveMethodDefinition textOf: old sourceCode protocol: protocol) ]
]

{ #category : 'private' }
StliveBaselineLoad >> output [

	^ StliveCurrentRun value output
]

{ #category : 'private' }
StliveBaselineLoad >> packageNames [

	^ (StliveCompiler current packageNames collect: [ :each | each asString ]) asSet
]

{ #category : 'private' }
StliveBaselineLoad >> passOver: aWarning [
	"Monticello asks whether to load over a package that was changed in the image, as every package is that follows its files."

	aWarning class name = #MCMergeOrLoadWarning ifTrue: [ aWarning resume: true ].
	(aWarning isKindOf: Deprecation) ifFalse: [ self output warn: aWarning description ].
	aWarning resume: nil
]

{ #category : 'running' }
StliveBaselineLoad >> prepare [

	(Smalltalk globals includesKey: #Metacello) ifFalse: [
		StliveError code: 'unsupported' message: 'This image has no Metacello, so it cannot load baselines. Run `stlive init` for a full Pharo.' ]
]

{ #category : 'private' }
StliveBaselineLoad >> reportingDo: aBlock [

	[ aBlock on: Warning do: [ :warning | self passOver: warning ] ]
		on: SystemNotification
		do: [ :notification |
			notification class name = #MetacelloNotification ifTrue: [ self output add: notification messageText trimBoth , String lf ].
			notification resume ]
]

{ #category : 'private' }
StliveBaselineLoad >> settle: aConflict about: aName [
	"A dependency may name another copy of a project that Pharo itself runs on."

	aName = (self at: 'name') ifTrue: [ ^ aConflict useIncoming ].
	self output warn: aName , ' is already loaded from another repository, and stays as it is.'.
	aConflict useLoaded
]

{ #category : 'running' }
StliveBaselineLoad >> title [

	^ 'load ' , (self at: 'name')
]

{ #category : 'running' }
StliveBaselineLoad >> value [

	| before |
	before := self packageNames.
	StliveCompiler current whenCodeChangesDo: [ :each | self noteOverrideIn: each ] for: self.
	StliveJournal current settingUpDo: [
		[ StliveJournal current unrecordedDo: [ self reportingDo: [ self load ] ] ] ensure: [
			StliveCompiler current unsubscribe: self.
			StliveOrigins current beFramework: ((self packageNames difference: before) difference: (self at: 'own_packages')).
			"What failed for lack of a class may load now."
			StliveLedger current advance ] ].
	^ nil
]
