"
I know the application's StliveSharedVariables, which methods can reach them, and what they held when tests last ran.
"
Class {
	#name : 'StliveSharedState',
	#superclass : 'Object',
	#instVars : [
		'traces',
		'digests',
		'kinds',
		'byKey',
		'byBinding',
		'byClass',
		'library',
		'globals',
		'globalNames',
		'globalCount',
		'hasNewFiles'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveSharedState class >> on: aDictionary traces: aTraces [

	^ self new setData: aDictionary traces: aTraces
]

{ #category : 'private' }
StliveSharedState >> addFileKeyed: aKey [
	"The key is 'file PATH' for its contents, and 'file ?PATH' for whether it is there."

	| path |
	path := aKey allButFirst: 5.
	^ self addVariable: aKey named: '' reader: ((path beginsWith: '?')
			   ifTrue: [ [ self presenceOf: path allButFirst ] ]
			   ifFalse: [ [ self contentsOf: path asFileReference ] ])
]

{ #category : 'private' }
StliveSharedState >> addVariable: aKey named: aName reader: aBlock [

	^ byKey at: aKey put: (StliveSharedVariable key: aKey name: aName token: (traces tokenNamed: 'variable ' , aKey) kinds: kinds reader: aBlock)
]

{ #category : 'private' }
StliveSharedState >> addVariablesOf: aClass [

	^ (aClass classVarNames asArray collect: [ :name |
		   | binding |
		   binding := aClass bindingOf: name.
		   byBinding at: binding put: (self addVariable: aClass name asString , ' ' , name named: name reader: [ binding value ]) ])
	  , ((self slotNamesOf: aClass) collect: [ :name |
			   self addVariable: aClass name asString , ' class ' , name named: name reader: [ StliveExecution current slotNamed: name of: aClass ] ])
]

{ #category : 'private' }
StliveSharedState >> contentsOf: aFile [

	^ [
	  aFile isDirectory
		  ifTrue: [ (aFile children collect: [ :each | each basename ]) asArray sorted ]
		  ifFalse: [
			  aFile size > 1000000 ifTrue: [ { aFile size. aFile modificationTime printString } ] ifFalse: [ aFile binaryReadStreamDo: [ :in | in upToEnd ] ] ] ]
		  on: Error
		  do: [ nil ]
]

{ #category : 'tracking' }
StliveSharedState >> describe: aMark [

	| method owner names found |
	method := aMark method.
	owner := aMark behavior instanceSide.
	names := IdentitySet with: owner name.
	found := IdentitySet withAll: (self hiddenVariablesOf: owner usedBy: method).
	found addAll: (self libraryVariablesFor: (library variablesOfOwnerOf: method)).
	(aMark behavior isClassSide and: [ byClass includesKey: owner ]) ifTrue: [ found addAll: (self slotsOf: owner usedBy: method) ].
	(StliveCompiler current variablesIn: method) do: [ :binding |
		byBinding at: binding ifPresent: [ :variable | found add: variable ] ifAbsent: [
			binding key ifNotNil: [ :name |
				names add: name.
				((StliveExecution current classOf: binding value) inheritsFrom: Class) ifTrue: [
					names add: binding value name.
					found addAll: (self hiddenVariablesOf: binding value usedBy: method).
					found addAll: (self libraryVariablesFor: (library variablesOf: binding value namedBy: method)) ].
				((self isApplicationGlobal: name) and: [ (owner bindingOf: name) == (Smalltalk globals bindingOf: name) ]) ifTrue: [ found add: globals ] ] ] ].
	(self usesEnvironment: method naming: names) ifTrue: [ found add: self environment ].
	aMark names: names asArray variables: found asArray
]

{ #category : 'private' }
StliveSharedState >> environment [

	^ self libraryVariable: 'environment' reader: [
		  [ (OSEnvironment current asDictionary associations collect: [ :each | each key , '=' , each value ]) asArray sorted ] on: Error do: [ nil ] ]
]

{ #category : 'initialization' }
StliveSharedState >> findVariablesOf: someClasses [

	kinds := IdentityDictionary new.
	byKey := Dictionary new.
	byBinding := IdentityDictionary new.
	byClass := IdentityDictionary new.
	library := StliveLibraryReach new.
	globals := self addVariable: 'globals' named: '' reader: [ self globalValues ].
	digests keysDo: [ :each | (each beginsWith: 'file ') ifTrue: [ self addFileKeyed: each ] ].
	someClasses do: [ :class | (class isKindOf: Trait) ifFalse: [ byClass at: class put: (self addVariablesOf: class) ] ]
]

{ #category : 'changing' }
StliveSharedState >> forgetUnusedFiles [
	"Tests make up new names for their temporary files."

	| used |
	hasNewFiles == true ifFalse: [ ^ self ].
	hasNewFiles := false.
	used := traces usedTokenSet.
	self variables do: [ :each |
		(each isFile and: [ (used at: each token) == 0 ]) ifTrue: [
			byKey removeKey: each key.
			digests removeKey: each key ifAbsent: [  ] ] ]
]

{ #category : 'private' }
StliveSharedState >> globalValues [
	"A search of all globals is too slow for each test, and is made only when one has come or gone."

	| all |
	all := Smalltalk globals.
	(globalCount = all size and: [ globalNames allSatisfy: [ :each | all includesKey: each ] ]) ifFalse: [
		globalCount := all size.
		globalNames := (all keys asArray select: [ :each | self isApplicationGlobal: each ]) sorted ].
	^ globalNames collect: [ :each | { each. all at: each } ]
]

{ #category : 'accessing' }
StliveSharedState >> globals [

	^ globals
]

{ #category : 'private' }
StliveSharedState >> hiddenVariablesOf: aClass usedBy: aMethod [
	"Those that aMethod can reach by naming aClass: through the library's accessors, as a TestResource's instance, or by reflection."

	| all ancestor inherited |
	all := (self variablesOf: aClass) ifEmpty: [ ^ #(  ) ].
	(aMethod messages anySatisfy: [ :each | (each beginsWith: 'instVar') or: [ each beginsWith: 'slotNamed' ] ]) ifTrue: [ ^ all ].
	ancestor := aClass allSuperclasses detect: [ :each | (byClass includesKey: each) not ] ifNone: [ ^ #(  ) ].
	inherited := ancestor class allInstVarNames.
	^ all select: [ :each | inherited includes: each name asSymbol ]
]

{ #category : 'accessing' }
StliveSharedState >> inputAt: aPath isRead: aBoolean [
	"nil for the files from which Pharo reads source code."

	| key |
	key := (aBoolean ifTrue: [ 'file ' ] ifFalse: [ 'file ?' ]) , aPath.
	^ byKey at: key ifAbsent: [
		  (#( '.sources' '.changes' ) noneSatisfy: [ :each | aPath endsWith: each ]) ifTrue: [
			  | file |
			  hasNewFiles := true.
			  file := self addFileKeyed: key.
			  file settle.
			  digests at: key put: file settled.
			  file ] ]
]

{ #category : 'private' }
StliveSharedState >> isApplicationGlobal: aName [
	"An undeclared name may become one."

	| value |
	value := Smalltalk globals at: aName ifAbsent: [ ^ true ].
	((StliveExecution current classOf: value) inheritsFrom: Behavior) ifTrue: [ ^ value name ~= aName and: [ (StliveExecution current isFormerClassName: aName) not ] ].
	^ aName ~~ #StliveData and: [ (StliveClassState current libraryGlobals includes: aName) not ]
]

{ #category : 'accessing' }
StliveSharedState >> knownFilesAt: aPath [

	^ ({ 'file ' , aPath. 'file ?' , aPath } collect: [ :each | byKey at: each ifAbsent: [ nil ] ]) copyWithout: nil
]

{ #category : 'private' }
StliveSharedState >> libraryVariable: aName reader: aBlock [

	| key |
	key := 'library ' , aName.
	^ byKey at: key ifAbsentPut: [ StliveLibraryVariable key: key name: '' token: (traces tokenNamed: 'variable ' , key) kinds: kinds reader: aBlock ]
]

{ #category : 'private' }
StliveSharedState >> libraryVariablesFor: someClassVariables [
	"A test may remove one."

	^ someClassVariables collect: [ :each | self libraryVariable: each key reader: [ [ each value ] on: Error do: [ nil ] ] ]
]

{ #category : 'private' }
StliveSharedState >> presenceOf: aPath [

	^ [ aPath asFileReference exists ifTrue: [ aPath asFileReference isDirectory ] ] on: Error do: [ nil ]
]

{ #category : 'initialization' }
StliveSharedState >> setData: aDictionary traces: aTraces [

	traces := aTraces.
	digests := aDictionary at: 'digests' ifAbsentPut: [ Dictionary new ]
]

{ #category : 'tracking' }
StliveSharedState >> settleAfterTouching: someVariables [
	"Answer the variables that a suite may have changed. A large value that it did not touch has changed only if it shares a part with one that it did. The server uses the library too, so there only what the suite touched is its doing."

	| candidates likely changed |
	candidates := self variables select: [ :each | each isLibrarys not or: [ someVariables includes: each ] ].
	likely := candidates select: [ :each | (someVariables includes: each) or: [ each isSmall and: [ each isFile not ] ] ].
	changed := likely select: [ :each | each settle ].
	changed ifEmpty: [ ^ changed ].
	^ changed , ((candidates copyWithoutAll: likely) select: [ :each | each settle and: [ each settled notNil ] ])
]

{ #category : 'tracking' }
StliveSharedState >> settleAll [

	self variables do: [ :each | each settle ]
]

{ #category : 'private' }
StliveSharedState >> slotNamesOf: aClass [
	"Without those in which the system keeps its own books: every class's, a TestCase's and those for traits."

	| own |
	own := ((aClass inheritsFrom: TestCase) ifTrue: [ TestCase class ] ifFalse: [ Class ]) allInstVarNames.
	^ aClass class allInstVarNames asArray reject: [ :each | (own includes: each) or: [ #( #localMethodDict #composition ) includes: each ] ]
]

{ #category : 'private' }
StliveSharedState >> slotsOf: aClass usedBy: aMethod [
	"The receiver may be any subclass."

	| names |
	names := (self slotNamesOf: aClass) select: [ :each | StliveCompiler current does: aMethod useSlotNamed: each ].
	names ifEmpty: [ ^ #(  ) ].
	^ aClass withAllSubclasses asArray flatCollect: [ :class | (self variablesOf: class) select: [ :each | names includes: each name asSymbol ] ]
]

{ #category : 'tracking' }
StliveSharedState >> takeChanged [
	"The variables that have settled on another value since the last time, in this run of the image or an earlier one."

	^ self variables select: [ :each |
		  | before |
		  before := digests at: each key ifAbsent: [ nil ].
		  (digests at: each key put: each settled) isNil or: [ before ~= each settled ] ]
]

{ #category : 'private' }
StliveSharedState >> usesEnvironment: aMethod naming: someNames [

	^ (someNames includes: #OSEnvironment) or: [
		  ((someNames includes: #Smalltalk) or: [ someNames includes: #OSPlatform ]) and: [ aMethod messages includes: #environment ] ]
]

{ #category : 'accessing' }
StliveSharedState >> variables [

	^ byKey values
]

{ #category : 'accessing' }
StliveSharedState >> variablesOf: aClass [

	^ byClass at: aClass ifAbsent: [ #(  ) ]
]
