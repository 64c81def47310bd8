"
A named class, with its class variables, pools, package and comment.
"
Class {
	#name : 'Class',
	#superclass : 'ClassDescription',
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'defining' }
Class >> << aSymbol [

	^ ShiftClassBuilder new superclass: self; name: aSymbol
]

{ #category : 'variables' }
Class >> addClassVarNamed: name [

	self redefine: [ :builder | builder sharedVariables: (self classVarNames copyWith: name) ]
]

{ #category : 'variables' }
Class >> allClassVarNames [

	^ (self lineage flatCollect: [ :each | each classVarNames ]) asSet
]

{ #category : 'defining' }
Class >> basicRemove [

	<primitive: 'Behavior.remove'>
	^ self primitiveFailed
]

{ #category : 'defining' }
Class >> basicRename: aString [

	<primitive: 'Behavior.rename'>
	^ self error: aString , ' already exists'
]

{ #category : 'accessing' }
Class >> binding [

	^ Smalltalk globals bindingOf: self name
]

{ #category : 'packages' }
Class >> category [

	^ self tagName ifEmpty: [ self packageName ] ifNotEmpty: [ :tag | (self packageName , '-' , tag) asSymbol ]
]

{ #category : 'defining' }
Class >> classInstaller [

	^ ShiftClassInstaller
]

{ #category : 'variables' }
Class >> classPool [

	^ Dictionary newFrom: (self classVariables collect: [ :each | each name -> each read ])
]

{ #category : 'accessing' }
Class >> classTrait [

	^ self class
]

{ #category : 'variables' }
Class >> classVarNamed: name [

	^ (self classVariableNamed: name) read
]

{ #category : 'variables' }
Class >> classVarNamed: name put: value [

	^ (self classVariableNamed: name) write: value
]

{ #category : 'variables' }
Class >> classVarNames [

	^ self classVariables collect: [ :each | each name ]
]

{ #category : 'variables' }
Class >> classVariableNamed: name [

	^ self classVariables detect: [ :each | each name = name ]
]

{ #category : 'variables' }
Class >> classVariables [

	<primitive: 'Behavior.variables'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Class >> comment [

	<primitive: 'Behavior.comment'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Class >> comment: aString [

	| old |
	old := self comment.
	self setPackage: self packageName tag: self tagName comment: aString.
	SystemAnnouncer announce: (ClassCommented new oldComment: old) for: self
]

{ #category : 'accessing' }
Class >> comment: aString stamp: aStamp [

	self comment: aString
]

{ #category : 'variables' }
Class >> hasClassVarNamed: name [

	^ self classVarNames includes: name asSymbol
]

{ #category : 'accessing' }
Class >> hasComment [

	^ self comment notEmpty
]

{ #category : 'testing' }
Class >> isClass [

	^ true
]

{ #category : 'testing' }
Class >> isClassOrTrait [

	^ true
]

{ #category : 'packages' }
Class >> package [

	^ Package named: self packageName
]

{ #category : 'packages' }
Class >> package: aPackage [

	self redefine: [ :builder | builder package: aPackage; tag: nil ]
]

{ #category : 'packages' }
Class >> packageName [

	<primitive: 'Behavior.package'>
	^ self primitiveFailed
]

{ #category : 'packages' }
Class >> packageTagName [

	^ self tagName ifEmpty: [ #Uncategorized ]
]

{ #category : 'defining' }
Class >> redefine: aBlock [

	^ ShiftClassInstaller update: self to: aBlock
]

{ #category : 'variables' }
Class >> removeClassVarNamed: name [

	self redefine: [ :builder | builder sharedVariables: (self classVarNames copyWithout: name asSymbol) ]
]

{ #category : 'defining' }
Class >> removeFromSystem [

	self isObsolete ifTrue: [ ^ self ].
	self subclasses do: [ :each | each removeFromSystem ].
	SessionManager default unregisterClassNamed: self name.
	self basicRemove.
	SystemAnnouncer announce: ClassRemoved new for: self
]

{ #category : 'defining' }
Class >> rename: aString [

	| oldName |
	oldName := self name.
	self basicRename: aString.
	SystemAnnouncer announce: (ClassRenamed new oldName: oldName) for: self
]

{ #category : 'packages' }
Class >> setPackage: packageName tag: tagName comment: aString [

	<primitive: 'Behavior.describe'>
	^ self primitiveFailed
]

{ #category : 'defining' }
Class >> setSlotNames: names [

	self redefine: [ :builder | builder slots: names ]
]

{ #category : 'defining' }
Class >> setTraitComposition: aComposition [

	self redefine: [ :builder | builder traits: aComposition ]
]

{ #category : 'variables' }
Class >> sharedPoolNames [

	<primitive: 'Behavior.pools'>
	^ self primitiveFailed
]

{ #category : 'variables' }
Class >> sharedPools [

	^ self sharedPoolNames collect: [ :each | Smalltalk globals at: each ]
]

{ #category : 'system startup' }
Class >> shutDown [
	"Sent to the classes that are registered with SessionManager."
]

{ #category : 'system startup' }
Class >> shutDown: isQuitting [

	^ self shutDown
]

{ #category : 'system startup' }
Class >> startUp [
	"Sent to the classes that are registered with SessionManager."
]

{ #category : 'system startup' }
Class >> startUp: isResuming [

	^ self startUp
]

{ #category : 'defining' }
Class >> subclass: aSymbol [

	^ (self << aSymbol) install
]

{ #category : 'defining' }
Class >> subclass: aSymbol instanceVariableNames: slotNames classVariableNames: variableNames package: packageName [

	^ (self << aSymbol) slots: slotNames substrings; sharedVariables: variableNames substrings; package: packageName; install
]

{ #category : 'defining' }
Class >> superclass: aClass [

	self redefine: [ :builder | builder superclass: aClass ]
]

{ #category : 'packages' }
Class >> tagName [
	"Empty when I have no tag."

	<primitive: 'Behavior.tag'>
	^ self primitiveFailed
]
