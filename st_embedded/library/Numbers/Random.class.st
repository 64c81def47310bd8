"
I am a 64-bit linear congruential generator. A seed gives the same sequence each time, but not the one that Pharo gives.
"
Class {
	#name : 'Random',
	#superclass : 'Object',
	#instVars : [
		'state'
	],
	#classVars : [
		'Shared'
	],
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'private' }
Random class >> entropy: byteCount [

	<primitive: 'Random.bytes'>
	^ self primitiveFailed
]

{ #category : 'instance creation' }
Random class >> seed: anInteger [

	^ self new seed: anInteger
]

{ #category : 'instance creation' }
Random class >> shared [

	^ Shared ifNil: [ Shared := self new ]
]

{ #category : 'initialization' }
Random >> initialize [

	super initialize.
	self seed: (self class entropy: 8) asInteger
]

{ #category : 'accessing' }
Random >> next [
	"A float from 0 up to, but without, 1. The multiplier and increment are those of Knuth's MMIX."

	state := state * 6364136223846793005 + 1442695040888963407 bitAnd: 16rFFFFFFFFFFFFFFFF.
	^ state >> 11 / 9007199254740992.0
]

{ #category : 'accessing' }
Random >> next: count [

	^ (1 to: count) collect: [ :each | self next ]
]

{ #category : 'accessing' }
Random >> nextBetween: low and: high [

	^ self next * (high - low) + low
]

{ #category : 'accessing' }
Random >> nextInteger: limit [

	limit < 1 ifTrue: [ ^ self error: 'Range must be positive' ].
	^ (self next * limit) truncated + 1
]

{ #category : 'accessing' }
Random >> nextIntegerBetween: low and: high [

	^ low - 1 + (self nextInteger: high - low + 1)
]

{ #category : 'initialization' }
Random >> seed: anInteger [

	state := anInteger truncated.
	self next
]
