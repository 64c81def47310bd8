"
I am a question about the code in the image. The server's own code is in no answer. Lists come in pages, with the user's code first.
"
Class {
	#name : 'StliveBrowseCommand',
	#superclass : 'StliveCommand',
	#instVars : [
		'isInterrupted',
		'pausedAt'
	],
	#category : 'Stlive-Browse',
	#package : 'Stlive-Browse'
}

{ #category : 'accessing' }
StliveBrowseCommand >> allBehaviors [

	^ self allClasses flatCollect: [ :each | { each. each classSide } ]
]

{ #category : 'accessing' }
StliveBrowseCommand >> allClasses [

	^ Smalltalk globals allClassesAndTraits asArray reject: [ :each | (each name beginsWith: 'Stlive') or: [ each isObsolete ] ]
]

{ #category : 'accessing' }
StliveBrowseCommand >> classNamed: aName [

	| found |
	found := Smalltalk globals at: aName asSymbol ifAbsent: [ nil ].
	found isBehavior ifFalse: [
		StliveError code: 'not_found' message: 'The image has no class ' , aName , '. `stlive find class` searches by part of a name.' ].
	^ found
]

{ #category : 'answering' }
StliveBrowseCommand >> describeMethod: aMethod withSource: aBoolean [

	| package |
	package := StliveCompiler current packageNameOf: aMethod.
	^ { 'class_name' -> aMethod methodClass instanceSide name asString.
	  'class_side' -> aMethod methodClass isClassSide.
	  'selector' -> aMethod selector asString.
	  'protocol' -> (aMethod protocolName ifNil: [ '' ]) asString.
	  'package' -> (package ifNotNil: [ package asString ]).
	  'origin' -> (self originOfPackage: package).
	  'source' -> (aBoolean ifTrue: [ aMethod sourceCode ]) } asDictionary
]

{ #category : 'searching' }
StliveBrowseCommand >> giveWay [
	"Each long loop sends this. I run above all user code, so an evaluation would else wait for the whole search."

	| now |
	now := Time millisecondClockValue.
	(now - (pausedAt ifNil: [ pausedAt := now ])) abs < 10 ifTrue: [ ^ self ].
	(Delay forMilliseconds: 1) wait.
	(isInterrupted == true or: [ connection isClosed ]) ifTrue: [ StliveError code: 'cancelled' message: 'cancelled' ].
	pausedAt := Time millisecondClockValue
]

{ #category : 'executing' }
StliveBrowseCommand >> interrupt [

	isInterrupted := true
]

{ #category : 'searching' }
StliveBrowseCommand >> methodsIn: someBehaviors where: aBlock [
	"A trait's method is found in the trait, not in each class that uses it."

	| found |
	found := OrderedCollection new.
	someBehaviors do: [ :class |
		self giveWay.
		class methodsDo: [ :each | ((aBlock value: each) and: [ each isFromTrait not ]) ifTrue: [ found add: each ] ] ].
	^ found
]

{ #category : 'accessing' }
StliveBrowseCommand >> namedBehavior [

	| class |
	class := self classNamed: (self at: 'class_name').
	^ (self flag: 'class_side') ifTrue: [ class classSide ] ifFalse: [ class ]
]

{ #category : 'accessing' }
StliveBrowseCommand >> originOfPackage: aNameOrNil [

	^ (aNameOrNil isNil or: [ StliveOrigins current isApplicationPackage: aNameOrNil ])
		  ifTrue: [ 'application' ]
		  ifFalse: [ 'framework' ]
]

{ #category : 'accessing' }
StliveBrowseCommand >> packageNameOfClass: aClass [

	^ aClass package ifNotNil: [ :package | package name asString ]
]

{ #category : 'answering' }
StliveBrowseCommand >> page: someEntries collect: aBlock [
	"Each entry is an Array of a subject, its origin, and a key to sort by."

	| sorted first last |
	sorted := (self flag: 'only_application') ifTrue: [ someEntries select: [ :each | each second = 'application' ] ] ifFalse: [ someEntries ].
	sorted := ((sorted asArray collect: [ :each | each second , each third -> each ]) sorted: [ :a :b |
		           self giveWay.
		           a key <= b key ]).
	first := ((self at: 'offset') max: 0) + 1.
	last := first - 1 + (((self at: 'limit') max: 0) min: 5000) min: sorted size.
	^ { 'total' -> sorted size.
	  'items' -> ((first to: last) asArray collect: [ :index |
		   | entry |
		   self giveWay.
		   entry := (sorted at: index) value.
		   (aBlock value: entry first) at: 'origin' put: entry second; yourself ]) } asDictionary
]

{ #category : 'answering' }
StliveBrowseCommand >> pageOfMethods: someMethods [

	^ self
		  page: (someMethods collect: [ :each |
				   self giveWay.
				   { each. self originOfPackage: (StliveCompiler current packageNameOf: each). each methodClass name asString , ' ' , each selector } ])
		  collect: [ :each | self describeMethod: each withSource: (self flag: 'with_source') ]
]

{ #category : 'searching' }
StliveBrowseCommand >> rankOf: aName [
	"How well aName fits the request's pattern, from 0 for the best; nil if it does not."

	| pattern name |
	pattern := (self at: 'pattern') asLowercase.
	name := aName asString asLowercase.
	pattern ifEmpty: [ ^ 0 ].
	(pattern includes: $*) & (pattern size > 1) ifTrue: [ ^ (pattern match: name) ifTrue: [ 0 ] ].
	(name includesSubstring: pattern) ifFalse: [ ^ nil ].
	name = pattern ifTrue: [ ^ 0 ].
	^ (name beginsWith: pattern) ifTrue: [ 1 ] ifFalse: [ 2 ]
]
