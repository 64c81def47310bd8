"
I swap methods for their StlivePharoMarkedMethods. I write into the method dictionaries myself and flush the virtual machine's caches once, since Pharo would search all machine code for each method.
"
Class {
	#name : 'StlivePharoMarks',
	#superclass : 'StliveMarks',
	#instVars : [
		'places',
		'files',
		'revealed'
	],
	#category : 'Stlive-Tracking-Pharo',
	#package : 'Stlive-Tracking-Pharo'
}

{ #category : 'private' }
StlivePharoMarks >> canMark: aMethod [

	^ aMethod class == CompiledMethod and: [ (StliveCompiler current isPrimitive: aMethod) not ]
]

{ #category : 'hitting' }
StlivePharoMarks >> cleanStackOf: aSession [

	aSession stop ifNotNil: [ :stop |
		StliveStack from: stop top detectContext: [ :frame |
			StlivePharoMarkedMethod unmark: frame; unmark: frame home.
			false ] ]
]

{ #category : 'marking' }
StlivePharoMarks >> drainInto: aTrace [

	revealed ifNotNil: [ StliveServer current privileged: [ self markRevealed ] ].
	super drainInto: aTrace
]

{ #category : 'private' }
StlivePharoMarks >> findFetches [

	MethodDictionary methodsDo: [ :each |
		(#( #at:ifAbsent: #at:ifPresent: #associationAt:ifAbsent: ) includes: each selector) ifTrue: [
			lookMarks add: (StlivePharoFetchMark on: each byKey: true in: self) ].
		(#( #valuesDo: #keysAndValuesDo: #associationsDo: #keyAtValue:ifAbsent: #keyAtIdentityValue:ifAbsent: ) includes: each selector) ifTrue: [
			lookMarks add: (StlivePharoFetchMark on: each byKey: false in: self) ] ]
]

{ #category : 'initialization' }
StlivePharoMarks >> findFileLooks [

	files := StliveLookMark on: File >> #name kind: #read in: self.
	lookMarks add: (StlivePharoCallerMark on: File >> #basicOpenForWrite: do: [ :frame |
			 self isUsersCall ifTrue: [ files note: frame receiver name as: ((frame tempAt: 1) == true ifTrue: [ #write ] ifFalse: [ #read ]) ] ]).
	lookMarks add: (StlivePharoCallerMark on: DiskStore >> #directoryAt:nodesDo: do: [ :frame |
			 self isUsersCall ifTrue: [ files note: (frame receiver stringFromPath: (frame tempAt: 1)) as: #read ] ]).
	#( #exists: #fileAttributes:mask: ) do: [ :each |
		lookMarks add: (StlivePharoCallerMark on: File class >> each do: [ :frame | self isUsersCall ifTrue: [ files note: (frame tempAt: 1) as: #probe ] ]) ].
	"Attribute 8 is the size."
	lookMarks add: (StlivePharoCallerMark on: File class >> #fileAttribute:number: do: [ :frame |
			 self isUsersCall ifTrue: [ files note: (frame tempAt: 1) as: ((frame tempAt: 2) == 8 ifTrue: [ #read ] ifFalse: [ #probe ]) ] ])
]

{ #category : 'initialization' }
StlivePharoMarks >> findLooks [

	self mark: (self readersOf: #( #methodDict #protocols #commentSourcePointer #classPool ) in: Class) as: #code.
	self mark: (self readersOf: #( #subclasses ) in: Class) as: #subclasses.
	self mark: (self readersOf: #( #users ) in: Trait) as: #globals.
	self mark: (self readersOf: #( #environment ) in: Class) as: #globals.
	self mark: (self readersOf: #( #globals ) in: SmalltalkImage) as: #globals.
	self mark: (self readersOf: #( #packages ) in: PackageOrganizer) as: #globals.
	self mark: (self readersOf: #( #tags #extensionSelectors ) in: Package) as: #globals.
	self mark: (self readersOf: #( #classes ) in: PackageTag) as: #globals.
	self mark: (self readersOf: #( #pragmaCache ) in: Pragma class) as: #globals.
	self mark: (self libraryImplementorsOf: #doesNotUnderstand:) as: #notUnderstood.
	self findFileLooks; findFetches.
	"Pharo goes on from a failed jump at a pc that it takes from the source."
	(self libraryImplementorsOf: #mustBeBoolean) do: [ :each |
		lookMarks add: (StlivePharoCallerMark on: each do: [ :frame | StlivePharoMarkedMethod unmark: frame sender ]) ]
]

{ #category : 'initialization' }
StlivePharoMarks >> initialize [

	super initialize.
	places := StlivePharoPlaces new
]

{ #category : 'private' }
StlivePharoMarks >> isLibrarys: aMethod [

	^ (StliveOrigins current isApplication: aMethod) not and: [ (StliveOrigins current isServer: aMethod) not and: [ self canMark: aMethod ] ]
]

{ #category : 'private' }
StlivePharoMarks >> libraryImplementorsOf: aSelector [

	^ (SystemNavigation default allImplementorsOf: aSelector) select: [ :each | self isLibrarys: each ]
]

{ #category : 'instrumenting' }
StlivePharoMarks >> lift [

	revealed ifNotNil: [ self markRevealed ].
	lookMarks do: [ :each | self liftOne: each ].
	places lift: methodMarks ifMoved: [ :each | self liftOne: each ].
	Object flushCache
]

{ #category : 'private' }
StlivePharoMarks >> liftOne: aMark [

	self placeOf: aMark do: [ :methods :index |
		(aMark cache notNil and: [ (methods at: index) == aMark cache method ])
			ifTrue: [ methods at: index put: aMark cache beneath ]
			ifFalse: [ self lose: aMark ] ]
]

{ #category : 'private' }
StlivePharoMarks >> markRevealed [
	"After a flush of all caches, every send has to be linked again. A flush of one selector leaves the others alone."

	| selectors |
	selectors := IdentitySet new.
	[ revealed isNil ] whileFalse: [
		| mark |
		mark := revealed first.
		revealed := revealed last.
		self putOne: mark.
		selectors add: mark selector ].
	selectors size > 8 ifTrue: [ Object flushCache ] ifFalse: [ selectors do: [ :each | each flushCache ] ]
]

{ #category : 'accessing' }
StlivePharoMarks >> methodMarks: someMarks [

	super methodMarks: someMarks.
	revealed := nil.
	files joinLog: log
]

{ #category : 'private' }
StlivePharoMarks >> placeOf: aMark do: aBlock [
	"With the array that holds its method, and the index there."

	| dictionary |
	dictionary := StliveCompiler current methodDictionaryOf: aMark behavior.
	^ aBlock value: dictionary array value: (dictionary findElementOrNil: aMark selector)
]

{ #category : 'private' }
StlivePharoMarks >> prepare: aMark over: installed [
	"Answer whether it has a copy of that method."

	(aMark cache notNil and: [ aMark cache beneath == installed ]) ifTrue: [ ^ true ].
	((self canMark: installed) and: [ (StlivePharoLinker originalOf: installed) == aMark method ]) ifFalse: [ ^ false ].
	aMark cache: (StlivePharoMarkedMethod of: installed for: aMark unless: (aMark class == StliveMethodMark ifTrue: [ aMark hit ])).
	^ true
]

{ #category : 'instrumenting' }
StlivePharoMarks >> put [

	places put: methodMarks ifMoved: [ :each | self putOne: each ].
	lookMarks do: [ :each | self putOne: each ].
	Object flushCache
]

{ #category : 'private' }
StlivePharoMarks >> putOne: aMark [
	"Answer whether it could be put."

	self placeOf: aMark do: [ :methods :index |
		(self prepare: aMark over: (methods at: index)) ifTrue: [
			methods at: index put: aMark cache method.
			^ true ] ].
	self lose: aMark.
	^ false
]

{ #category : 'private' }
StlivePharoMarks >> readersOf: someSlotNames in: aClass [

	| slots |
	slots := aClass allSlots select: [ :each | someSlotNames includes: each name ].
	^ (aClass withAllSuperclasses asArray select: [ :class | slots anySatisfy: [ :each | class hasSlotNamed: each name ] ]) flatCollect: [ :class |
		  class methods select: [ :method |
			  (slots anySatisfy: [ :each | (class hasSlotNamed: each name) and: [ method readsSlot: each ] ]) and: [ self isLibrarys: method ] ] ]
]

{ #category : 'marking' }
StlivePharoMarks >> reveal: anIndex in: aDictionary [
	"The method goes without its mark until the next drain, and so counts as entered. One that uses thisContext may compare itself with what is installed, and keeps its mark."

	| mark |
	mark := StlivePharoMarkedMethod markIn: (aDictionary array at: anIndex).
	(mark class == StliveMethodMark and: [ mark method readsThisContext not ]) ifFalse: [ ^ self ].
	(aDictionary array at: anIndex) == mark cache method ifFalse: [ ^ self ].
	aDictionary array at: anIndex put: mark cache beneath.
	revealed := { mark. revealed }.
	mark value: nil
]
