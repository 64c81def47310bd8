"
I check a text before Pharo's JSON reader gets it. That reader also takes STON, where a class name makes an instance and so runs code, and it has no limit on nesting or on the size of a number.
"
Class {
	#name : 'StliveJsonScreen',
	#superclass : 'Object',
	#instVars : [
		'stream',
		'depth'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'testing' }
StliveJsonScreen class >> accepts: aString [

	^ self new accepts: aString
]

{ #category : 'testing' }
StliveJsonScreen >> accepts: aString [

	stream := aString readStream.
	depth := 0.
	[ stream atEnd ] whileFalse: [ (self acceptsTokenFrom: stream next) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'private' }
StliveJsonScreen >> acceptsTokenFrom: aCharacter [

	aCharacter == $" ifTrue: [ ^ self skipString ].
	(aCharacter == $[ or: [ aCharacter == ${ ]) ifTrue: [ ^ (depth := depth + 1) <= 200 ].
	(aCharacter == $] or: [ aCharacter == $} ]) ifTrue: [ ^ (depth := depth - 1) >= 0 ].
	(aCharacter between: $0 and: $9) ifTrue: [ ^ self skipNumber ].
	^ aCharacter isSeparator or: [ ',:-truefalsn' includes: aCharacter ]
]

{ #category : 'private' }
StliveJsonScreen >> skipDigits: aLimit [

	| start |
	start := stream position.
	[ stream atEnd not and: [ stream peek between: $0 and: $9 ] ] whileTrue: [ stream next ].
	^ stream position - start <= aLimit
]

{ #category : 'private' }
StliveJsonScreen >> skipNumber [

	(self skipDigits: 400) ifFalse: [ ^ false ].
	((stream peekFor: $.) and: [ (self skipDigits: 400) not ]) ifTrue: [ ^ false ].
	((stream peekFor: $e) or: [ stream peekFor: $E ]) ifFalse: [ ^ true ].
	(stream peekFor: $+) or: [ stream peekFor: $- ].
	^ self skipDigits: 3
]

{ #category : 'private' }
StliveJsonScreen >> skipString [

	| next |
	[ (next := stream next) isNil or: [ next == $" ] ] whileFalse: [ next == $\ ifTrue: [ stream next ] ].
	^ next notNil
]
