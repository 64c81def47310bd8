"
I move through a sequence. position counts the elements that lie behind me.
"
Class {
	#name : 'PositionableStream',
	#superclass : 'Stream',
	#instVars : [
		'collection',
		'position'
	],
	#category : 'Collections-Streams',
	#package : 'Collections-Streams'
}

{ #category : 'instance creation' }
PositionableStream class >> on: aSequence [

	^ self basicNew on: aSequence
]

{ #category : 'instance creation' }
PositionableStream class >> on: aSequence from: start to: stop [

	^ self on: (aSequence copyFrom: start to: (stop min: aSequence size))
]

{ #category : 'testing' }
PositionableStream >> atEnd [

	^ position >= collection size
]

{ #category : 'positioning' }
PositionableStream >> back [

	self skip: -1.
	^ self peek
]

{ #category : 'accessing' }
PositionableStream >> collectionSpecies [

	^ collection species
]

{ #category : 'accessing' }
PositionableStream >> contents [

	^ collection copyFrom: 1 to: collection size
]

{ #category : 'testing' }
PositionableStream >> isBinary [

	^ collection class == ByteArray
]

{ #category : 'testing' }
PositionableStream >> isEmpty [

	^ collection isEmpty
]

{ #category : 'positioning' }
PositionableStream >> match: part [

	position := (collection indexOfSubCollection: part startingAt: position + 1 ifAbsent: [ self setToEnd. ^ false ]) + part size - 1.
	^ true
]

{ #category : 'reading' }
PositionableStream >> next [

	^ position < collection size ifTrue: [ collection at: (position := position + 1) ]
]

{ #category : 'reading' }
PositionableStream >> next: count [

	| start |
	start := position + 1.
	position := position + count min: collection size.
	^ collection copyFrom: start to: position
]

{ #category : 'reading' }
PositionableStream >> nextLine [

	| line |
	self atEnd ifTrue: [ ^ nil ].
	line := self upToAnyOf: String crlf.
	self peekBack == Character cr ifTrue: [ self peekFor: Character lf ].
	^ line
]

{ #category : 'reading' }
PositionableStream >> nextMatchAll: part [
	"Moves on only if part comes next."
	^ (collection holds: part at: position + 1) and: [
		self skip: part size.
		true ]
]

{ #category : 'testing' }
PositionableStream >> notEmpty [

	^ self isEmpty not
]

{ #category : 'initialization' }
PositionableStream >> on: aSequence [

	collection := aSequence.
	position := 0
]

{ #category : 'accessing' }
PositionableStream >> originalContents [

	^ collection
]

{ #category : 'reading' }
PositionableStream >> peek [

	^ position < collection size ifTrue: [ collection at: position + 1 ]
]

{ #category : 'reading' }
PositionableStream >> peekBack [

	^ position > 0 ifTrue: [ collection at: position ]
]

{ #category : 'reading' }
PositionableStream >> peekFor: anObject [

	^ self atEnd not and: [ self peek = anObject and: [ self next. true ] ]
]

{ #category : 'positioning' }
PositionableStream >> position [

	^ position
]

{ #category : 'positioning' }
PositionableStream >> position: count [

	(count between: 0 and: collection size) ifFalse: [ ^ self error: 'Attempt to set the position of a PositionableStream out of bounds' ].
	position := count
]

{ #category : 'positioning' }
PositionableStream >> reset [

	position := 0
]

{ #category : 'positioning' }
PositionableStream >> setToEnd [

	position := collection size
]

{ #category : 'accessing' }
PositionableStream >> size [

	^ collection size
]

{ #category : 'positioning' }
PositionableStream >> skip: count [

	self position: position + count
]

{ #category : 'positioning' }
PositionableStream >> skipSeparators [

	[ self atEnd not and: [ self peek isSeparator ] ] whileTrue: [ self next ]
]

{ #category : 'positioning' }
PositionableStream >> skipTo: anObject [

	position := collection indexOf: anObject startingAt: position + 1 ifAbsent: [ self setToEnd. ^ false ].
	^ true
]

{ #category : 'reading' }
PositionableStream >> upTo: anObject [

	^ self upToIndex: (collection indexOf: anObject startingAt: position + 1) skipping: 1
]

{ #category : 'reading' }
PositionableStream >> upToAll: part [

	^ self upToIndex: (collection indexOfSubCollection: part startingAt: position + 1) skipping: part size
]

{ #category : 'reading' }
PositionableStream >> upToAnyOf: candidates [

	^ self upToIndex: (collection indexOfAnyOf: candidates startingAt: position + 1) skipping: 1
]

{ #category : 'reading' }
PositionableStream >> upToEnd [

	^ self next: collection size - position
]

{ #category : 'private' }
PositionableStream >> upToIndex: index skipping: count [

	| found |
	index = 0 ifTrue: [ ^ self upToEnd ].
	found := self next: index - position - 1.
	self skip: count.
	^ found
]
