"
I am a length of time, exact to the nanosecond. I print as days:hours:minutes:seconds.
"
Class {
	#name : 'Duration',
	#superclass : 'Magnitude',
	#instVars : [
		'nanos'
	],
	#category : 'Chronology',
	#package : 'Chronology'
}

{ #category : 'instance creation' }
Duration class >> days: count [

	^ self seconds: count * 86400
]

{ #category : 'instance creation' }
Duration class >> days: days hours: hours minutes: minutes seconds: seconds [

	^ self seconds: days * 24 + hours * 60 + minutes * 60 + seconds
]

{ #category : 'instance creation' }
Duration class >> days: days seconds: seconds [

	^ self days: days hours: 0 minutes: 0 seconds: seconds
]

{ #category : 'instance creation' }
Duration class >> fromString: aString [

	| parts length |
	parts := (aString substrings: '-:') collect: [ :each | each asNumber ].
	length := self days: parts first hours: parts second minutes: parts third seconds: parts fourth.
	^ (aString beginsWith: '-') ifTrue: [ length negated ] ifFalse: [ length ]
]

{ #category : 'instance creation' }
Duration class >> hours: count [

	^ self seconds: count * 3600
]

{ #category : 'instance creation' }
Duration class >> microSeconds: count [

	^ self nanoSeconds: count * 1000
]

{ #category : 'instance creation' }
Duration class >> milliSeconds: count [

	^ self nanoSeconds: count * 1000000
]

{ #category : 'instance creation' }
Duration class >> minutes: count [

	^ self seconds: count * 60
]

{ #category : 'instance creation' }
Duration class >> nanoSeconds: count [

	^ self basicNew setNanos: count rounded
]

{ #category : 'instance creation' }
Duration class >> new [

	^ self zero
]

{ #category : 'instance creation' }
Duration class >> seconds: count [

	^ self nanoSeconds: count * 1000000000
]

{ #category : 'instance creation' }
Duration class >> seconds: count nanoSeconds: nanos [

	^ self nanoSeconds: count * 1000000000 + nanos
]

{ #category : 'instance creation' }
Duration class >> weeks: count [

	^ self days: count * 7
]

{ #category : 'instance creation' }
Duration class >> years: count [

	^ self days: count * 365
]

{ #category : 'instance creation' }
Duration class >> zero [

	^ self nanoSeconds: 0
]

{ #category : 'arithmetic' }
Duration >> * aNumber [

	^ Duration nanoSeconds: nanos * aNumber
]

{ #category : 'arithmetic' }
Duration >> + other [

	^ Duration nanoSeconds: nanos + other asNanoSeconds
]

{ #category : 'arithmetic' }
Duration >> - other [

	^ Duration nanoSeconds: nanos - other asNanoSeconds
]

{ #category : 'arithmetic' }
Duration >> / operand [

	^ operand isNumber ifTrue: [ Duration nanoSeconds: (nanos / operand) truncated ] ifFalse: [ nanos / operand asNanoSeconds ]
]

{ #category : 'arithmetic' }
Duration >> // operand [

	^ operand isNumber ifTrue: [ Duration nanoSeconds: nanos // operand ] ifFalse: [ nanos // operand asNanoSeconds ]
]

{ #category : 'comparing' }
Duration >> < other [

	^ nanos < other asNanoSeconds
]

{ #category : 'comparing' }
Duration >> = other [

	^ self species == other species and: [ nanos = other asNanoSeconds ]
]

{ #category : 'arithmetic' }
Duration >> \\ operand [

	^ Duration nanoSeconds: nanos \\ (operand isNumber ifTrue: [ operand ] ifFalse: [ operand asNanoSeconds ])
]

{ #category : 'arithmetic' }
Duration >> abs [

	^ Duration nanoSeconds: nanos abs
]

{ #category : 'converting' }
Duration >> asDays [

	^ self totalSeconds / 86400.0
]

{ #category : 'converting' }
Duration >> asDelay [

	^ Delay forMilliseconds: self asMilliSeconds
]

{ #category : 'converting' }
Duration >> asDuration [

	^ self
]

{ #category : 'converting' }
Duration >> asHours [

	^ self totalSeconds / 3600.0
]

{ #category : 'converting' }
Duration >> asMicroseconds [

	^ nanos // 1000
]

{ #category : 'converting' }
Duration >> asMilliSeconds [

	^ nanos // 1000000
]

{ #category : 'converting' }
Duration >> asMinutes [

	^ self totalSeconds / 60.0
]

{ #category : 'converting' }
Duration >> asNanoSeconds [

	^ nanos
]

{ #category : 'converting' }
Duration >> asSeconds [

	^ nanos quo: 1000000000
]

{ #category : 'accessing' }
Duration >> days [

	^ self asSeconds quo: 86400
]

{ #category : 'comparing' }
Duration >> hash [

	^ nanos hash
]

{ #category : 'accessing' }
Duration >> hours [

	^ (self asSeconds rem: 86400) quo: 3600
]

{ #category : 'testing' }
Duration >> isZero [

	^ nanos = 0
]

{ #category : 'accessing' }
Duration >> minutes [

	^ (self asSeconds rem: 3600) quo: 60
]

{ #category : 'accessing' }
Duration >> nanoSeconds [

	^ nanos rem: 1000000000
]

{ #category : 'arithmetic' }
Duration >> negated [

	^ self * -1
]

{ #category : 'testing' }
Duration >> negative [

	^ nanos < 0
]

{ #category : 'testing' }
Duration >> positive [

	^ nanos >= 0
]

{ #category : 'arithmetic' }
Duration >> roundTo: aDuration [

	^ aDuration * (self / aDuration) rounded
]

{ #category : 'accessing' }
Duration >> seconds [

	^ self asSeconds rem: 60
]

{ #category : 'private' }
Duration >> setNanos: count [

	nanos := count
]

{ #category : 'accessing' }
Duration >> totalSeconds [

	^ nanos / 1000000000
]

{ #category : 'arithmetic' }
Duration >> truncateTo: aDuration [

	^ aDuration * (self / aDuration) truncated
]

{ #category : 'waiting' }
Duration >> wait [

	self asDelay wait
]
