"
I describe the two sides of an #assert:equals: that failed, or of one of its kin: how each prints, where they first differ, and each as lines for a diff. All of that is bounded.
"
Class {
	#name : 'StliveInequality',
	#superclass : 'Object',
	#instVars : [
		'actual',
		'expected',
		'printer'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveInequality class >> jsonAt: aStop [
	"While the stack is still there. nil if it stopped for anything else, such as an assertion inside #=."

	| context asserter |
	(aStop reason = 'assertion' and: [ aStop exception notNil ]) ifFalse: [ ^ nil ].
	context := aStop top.
	[ context receiver == aStop exception or: [ context receiver == aStop exception class ] ] whileTrue: [ context := context sender ].
	asserter := context receiver.
	4 timesRepeat: [
		(context notNil and: [ context receiver == asserter and: [ context isBlockContext not ] ]) ifFalse: [ ^ nil ].
		(#( #assert:equals: #assertCollection:equals: #assert:closeTo:precision: ) includes: context compiledCode selector) ifTrue: [
			^ (self new setActual: context arguments first expected: context arguments second) asJson ].
		(StliveOrigins current isApplication: context compiledCode) ifTrue: [ ^ nil ].
		context := context sender ].
	^ nil
]

{ #category : 'converting' }
StliveInequality >> asJson [
	"If the objects' own code fails or hangs on the way, what was found until then still counts."

	| comparison json |
	comparison := StliveEqualityComparison limit: 5.
	json := Dictionary new.
	json
		at: 'actual' put: (self describe: actual);
		at: 'expected' put: (self describe: expected);
		at: 'cut' put: (self guard: [ (comparison compare: actual with: expected at: #(  ); yourself) isCut ] ifFailed: true);
		at: 'differences' put: (comparison differences collect: [ :each | self describeDifference: each ]);
		at: 'identity_class' put: (comparison identityClass ifNotNil: [ :class | class name asString ]).
	(self guard: [ self listings ] ifFailed: nil) ifNotNil: [ :both | json at: 'actual_listing' put: both first; at: 'expected_listing' put: both second ].
	^ json
]

{ #category : 'private' }
StliveInequality >> describe: anObject [

	^ self describe: anObject as: (printer print: anObject)
]

{ #category : 'private' }
StliveInequality >> describe: anObject as: aString [

	^ { 'class_name' -> (StliveExecution current classOf: anObject) name asString. 'print' -> aString } asDictionary
]

{ #category : 'private' }
StliveInequality >> describeDifference: aDifference [
	"Of two strings, it shows the parts around the first character that differs."

	| sides json start |
	sides := aDifference second , aDifference third.
	json := { 'path' -> aDifference first copy } asDictionary.
	(sides size = 2 and: [ sides allSatisfy: [ :each | (StliveExecution current classOf: each) includesBehavior: String ] ]) ifTrue: [
		start := StliveEqualityComparison commonStartOf: sides first and: sides second.
		start < (sides first size max: sides second size) ifTrue: [ json at: 'character' put: start + 1 ] ].
	#( 'actual' 'expected' ) with: aDifference allButFirst do: [ :key :side |
		side ifNotEmpty: [
			json at: key put: ((json includesKey: 'character')
					 ifTrue: [ self describe: side first as: (self excerptOf: side first after: start - 20 size: 60) printString ]
					 ifFalse: [ self describe: side first ]) ] ].
	^ json
]

{ #category : 'private' }
StliveInequality >> excerptOf: aString after: anOffset size: aCount [

	| from to |
	from := (anOffset max: 0) + 1.
	to := from + aCount - 1 min: aString size.
	^ (from > 1 ifTrue: [ '...' ] ifFalse: [ '' ]) , (aString asString copyFrom: from to: to) , (to < aString size ifTrue: [ '...' ] ifFalse: [ '' ])
]

{ #category : 'private' }
StliveInequality >> guard: aBlock ifFailed: anObject [

	^ StliveGuard value: aBlock within: 5000 ifFailed: [ :failure | anObject ] ifStuck: [ anObject ]
]

{ #category : 'private' }
StliveInequality >> lineFor: anObject [

	^ anObject printStringLimitedTo: 200
]

{ #category : 'private' }
StliveInequality >> linesOfMembersOf: aCollection besides: other [
	"Sorted, since their order means nothing. Of a large collection, only those that the other does not share."

	| lines isLarge |
	lines := OrderedCollection new.
	isLarge := (aCollection size max: other size) > self lineLimit.
	aCollection isDictionary
		ifTrue: [
			aCollection keysAndValuesDo: [ :key :value |
				(isLarge and: [ lines size >= self lineLimit or: [ (other includesKey: key) and: [ (other at: key) = value ] ] ]) ifFalse: [
					lines add: (self lineFor: key) , ' -> ' , (self lineFor: value) ] ] ]
		ifFalse: [
			aCollection do: [ :each |
				(isLarge and: [ lines size >= self lineLimit or: [ (other occurrencesOf: each) = (aCollection occurrencesOf: each) ] ]) ifFalse: [
					lines add: (self lineFor: each) ] ] ].
	^ lines asArray sorted , (self linesSaying: aCollection size - lines size are: 'more')
]

{ #category : 'private' }
StliveInequality >> linesOfSequence: aSequence after: anOffset [

	| end |
	end := anOffset + self lineLimit min: aSequence size.
	^ (self linesSaying: anOffset are: 'before') , ((aSequence asArray copyFrom: anOffset + 1 to: end) collect: [ :each | self lineFor: each ])
	  , (self linesSaying: aSequence size - end are: 'more')
]

{ #category : 'private' }
StliveInequality >> linesSaying: aCount are: aString [

	^ aCount > 0 ifTrue: [ { '... ' , aCount printString , ' ' , aString } ] ifFalse: [ #(  ) ]
]

{ #category : 'private' }
StliveInequality >> lineLimit [

	^ 100
]

{ #category : 'private' }
StliveInequality >> listingOf: aCollection lines: someStrings [

	^ String streamContents: [ :stream |
		  stream nextPutAll: aCollection class name asString.
		  someStrings do: [ :each | stream lf; tab; nextPutAll: each ] ]
]

{ #category : 'private' }
StliveInequality >> listings [
	"The text of each side for a diff, if both are strings or collections of one kind. A long one begins shortly before the first difference."

	| kind sides size start |
	kind := StliveEqualityComparison kindOf: actual.
	kind == (StliveEqualityComparison kindOf: expected) ifFalse: [ ^ nil ].
	sides := { actual. expected }.
	(#( #dictionary #set ) includes: kind) ifTrue: [
		^ sides with: sides reversed collect: [ :each :other | self listingOf: each lines: (self linesOfMembersOf: each besides: other) ] ].
	(#( #text #sequence ) includes: kind) ifFalse: [ ^ nil ].
	size := actual size max: expected size.
	kind == #text ifTrue: [
		start := size > 8000 ifTrue: [ (StliveEqualityComparison commonStartOf: actual and: expected) - 400 ] ifFalse: [ 0 ].
		^ sides collect: [ :each | self excerptOf: each after: start size: 8000 ] ].
	start := size > self lineLimit ifTrue: [ (StliveEqualityComparison commonStartOf: actual asArray and: expected asArray) - 3 max: 0 ] ifFalse: [ 0 ].
	^ sides collect: [ :each | self listingOf: each lines: (self linesOfSequence: each after: start) ]
]

{ #category : 'private' }
StliveInequality >> setActual: anObject expected: another [

	actual := anObject.
	expected := another.
	printer := StlivePrinter limit: 200
]
