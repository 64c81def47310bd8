"
I give or take objects one after another. A subclass supplies next and atEnd, or nextPut:.
"
Class {
	#name : 'Stream',
	#superclass : 'Object',
	#category : 'Collections-Streams',
	#package : 'Collections-Streams'
}

{ #category : 'writing' }
Stream >> << anObject [

	anObject putOn: self
]

{ #category : 'reading' }
Stream >> atEnd [

	^ self subclassResponsibility
]

{ #category : 'writing' }
Stream >> close [

	self flush
]

{ #category : 'writing' }
Stream >> cr [

	self nextPut: Character cr
]

{ #category : 'writing' }
Stream >> crlf [

	self nextPutAll: String crlf
]

{ #category : 'writing' }
Stream >> crtab [

	self cr; tab
]

{ #category : 'writing' }
Stream >> crtab: count [

	self cr; tab: count
]

{ #category : 'reading' }
Stream >> do: aBlock [

	[ self atEnd ] whileFalse: [ aBlock value: self next ]
]

{ #category : 'writing' }
Stream >> flush [
	"Only a stream with a buffer has something to do."
]

{ #category : 'testing' }
Stream >> isBinary [

	^ false
]

{ #category : 'testing' }
Stream >> isStream [

	^ true
]

{ #category : 'writing' }
Stream >> lf [

	self nextPut: Character lf
]

{ #category : 'reading' }
Stream >> next [

	^ self subclassResponsibility
]

{ #category : 'reading' }
Stream >> next: count [

	^ (1 to: count) collect: [ :each | self next ]
]

{ #category : 'writing' }
Stream >> next: count put: anObject [

	count timesRepeat: [ self nextPut: anObject ].
	^ anObject
]

{ #category : 'writing' }
Stream >> next: count putAll: aSequence startingAt: start [

	self nextPutAll: (aSequence copyFrom: start to: start + count - 1).
	^ aSequence
]

{ #category : 'reading' }
Stream >> nextMatchFor: anObject [

	^ anObject = self next
]

{ #category : 'writing' }
Stream >> nextPut: anObject [

	^ self subclassResponsibility
]

{ #category : 'writing' }
Stream >> nextPutAll: aCollection [

	aCollection do: [ :each | self nextPut: each ].
	^ aCollection
]

{ #category : 'writing' }
Stream >> print: anObject [

	anObject printOn: self
]

{ #category : 'writing' }
Stream >> space [

	self nextPutAll: ' '
]

{ #category : 'writing' }
Stream >> space: count [

	self next: count put: Character space
]

{ #category : 'writing' }
Stream >> store: anObject [

	anObject storeOn: self
]

{ #category : 'writing' }
Stream >> tab [

	self nextPut: Character tab
]

{ #category : 'writing' }
Stream >> tab: count [

	self next: count put: Character tab
]
