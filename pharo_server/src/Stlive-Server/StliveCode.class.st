"
I name a method or script for clients, with the source that it was compiled from, so that they can find it in a file.

A trait's method goes by the trait. So does an alias of it, whose pattern may have another length than the one in the file; I convert between their positions.
"
Class {
	#name : 'StliveCode',
	#superclass : 'Object',
	#instVars : [
		'method',
		'written',
		'shift'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'comparing' }
StliveCode class >> bare: aSource [
	"Without its comments, its blanks and a last period."

	| in code |
	in := aSource readStream.
	code := String streamContents: [ :out |
		        [ in atEnd ] whileFalse: [
			        | next |
			        next := in next.
			        next = $" ifTrue: [ in upTo: $" ] ifFalse: [ next isSeparator ifFalse: [ out nextPut: next ] ].
			        next = $' ifTrue: [ out nextPutAll: (in upTo: $'); nextPut: $' ].
			        (next = $$ and: [ in atEnd not ]) ifTrue: [ out nextPut: in next ] ] ].
	^ (code endsWith: '.') ifTrue: [ code allButLast ] ifFalse: [ code ]
]

{ #category : 'instance creation' }
StliveCode class >> on: aMethod [
	"A script that was taken from a method brings its own."

	aMethod isDoIt ifTrue: [ (aMethod propertyAt: #stliveCode ifAbsent: [ nil ]) ifNotNil: [ :own | ^ own ] ].
	^ self new setMethod: aMethod
]

{ #category : 'converting' }
StliveCode >> asCompiled: aWrittenRange [

	^ aWrittenRange first + shift to: aWrittenRange last + shift
]

{ #category : 'converting' }
StliveCode >> asJson [

	| json home |
	json := Dictionary new.
	json at: 'source' put: written sourceCode.
	written isDoIt ifTrue: [ ^ json at: 'script' put: ((StliveCompiler current labelOfScript: written) ifNil: [ '' ]); yourself ].
	home := written origin.
	^ json
		  at: 'class_name' put: home instanceSide name asString;
		  at: 'class_side' put: home isClassSide;
		  at: 'selector' put: written selector asString;
		  at: 'package' put: ((StliveCompiler current packageNameOf: written) ifNotNil: [ :name | name asString ]);
		  yourself
]

{ #category : 'converting' }
StliveCode >> asWritten: aCompiledRange [

	^ (aCompiledRange first - shift max: 1) to: (aCompiledRange last - shift max: 1)
]

{ #category : 'private' }
StliveCode >> bodyOf: aMethod [
	"Of a method that differs from its copy, only an alias's origin has the copy's body and another selector."

	| source |
	source := aMethod sourceCode.
	(aMethod selector == method selector or: [ source = method sourceCode ]) ifTrue: [ ^ source ].
	^ source allButFirst: ((StliveCompiler current statementsIn: aMethod) ifEmpty: [ source size ] ifNotEmpty: [ :all | all first first - 1 ])
]

{ #category : 'initialization' }
StliveCode >> setMethod: aMethod [

	| origin |
	method := written := aMethod.
	shift := 0.
	(aMethod isDoIt or: [ aMethod origin == aMethod methodClass ]) ifTrue: [ ^ self ].
	origin := aMethod origin methods detect: [ :each | each sourceCode = aMethod sourceCode ] ifNone: [ aMethod originMethod ].
	(aMethod sourceCode endsWith: (self bodyOf: origin)) ifFalse: [ ^ self ].
	written := origin.
	shift := aMethod sourceCode size - origin sourceCode size
]

{ #category : 'accessing' }
StliveCode >> written [
	"The method whose text is in a file."

	^ written
]
