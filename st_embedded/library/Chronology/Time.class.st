"
I am a time of day, without a date or a zone. My class side reads the clock.
"
Class {
	#name : 'Time',
	#superclass : 'Magnitude',
	#instVars : [
		'sinceMidnight'
	],
	#category : 'Chronology',
	#package : 'Chronology'
}

{ #category : 'instance creation' }
Time class >> current [

	^ self now
]

{ #category : 'instance creation' }
Time class >> fromSeconds: count [

	(count >= 0 and: [ count < 86400 ]) ifFalse: [
		^ TimeError signal: 'A day has no time ' , count printString , ' seconds after midnight' ].
	^ self sinceMidnight: count seconds
]

{ #category : 'instance creation' }
Time class >> fromString: aString [

	| text parts hour |
	text := aString asLowercase.
	parts := ((text substrings: ': apm') collect: [ :each | each asNumber ]) forceTo: 3 paddingWith: 0.
	hour := parts first.
	(text includes: $m) ifTrue: [ hour := hour \\ 12 + ((text includes: $p) ifTrue: [ 12 ] ifFalse: [ 0 ]) ].
	^ self hour: hour minute: parts second second: parts third
]

{ #category : 'instance creation' }
Time class >> hour: hour minute: minute second: second [

	^ self hour: hour minute: minute second: second nanoSecond: 0
]

{ #category : 'instance creation' }
Time class >> hour: hour minute: minute second: second nanoSecond: nanos [

	((minute min: second) >= 0 and: [ (minute max: second) < 60 ]) ifFalse: [
		^ TimeError signal: 'Minutes and seconds run from 0 to 59' ].
	^ self fromSeconds: hour * 60 + minute * 60 + second + (nanos / 1000000000)
]

{ #category : 'clock' }
Time class >> microsecondClockValue [
	"Since the start of 1901, in UTC."

	<primitive: 'Clock.microseconds'>
	^ self primitiveFailed
]

{ #category : 'instance creation' }
Time class >> midnight [

	^ self fromSeconds: 0
]

{ #category : 'clock' }
Time class >> millisecondClockValue [

	^ self microsecondClockValue // 1000
]

{ #category : 'clock' }
Time class >> millisecondsSince: clockValue [

	^ self millisecondClockValue - clockValue
]

{ #category : 'clock' }
Time class >> millisecondsToRun: aBlock [

	^ aBlock timeToRun asMilliSeconds
]

{ #category : 'instance creation' }
Time class >> new [

	^ self midnight
]

{ #category : 'instance creation' }
Time class >> noon [

	^ self fromSeconds: 43200
]

{ #category : 'instance creation' }
Time class >> now [

	^ DateAndTime now asTime
]

{ #category : 'instance creation' }
Time class >> readFrom: aStream [

	^ self fromString: aStream upToEnd
]

{ #category : 'instance creation' }
Time class >> seconds: count [

	^ self fromSeconds: count
]

{ #category : 'instance creation' }
Time class >> sinceMidnight: aDuration [

	^ self basicNew setSinceMidnight: aDuration \\ 1 day
]

{ #category : 'clock' }
Time class >> totalSeconds [

	^ self microsecondClockValue // 1000000
]

{ #category : 'comparing' }
Time >> < other [

	^ sinceMidnight < other asDuration
]

{ #category : 'comparing' }
Time >> = other [

	^ self species == other species and: [ sinceMidnight = other asDuration ]
]

{ #category : 'arithmetic' }
Time >> addSeconds: count [

	^ Time fromSeconds: self asSeconds + count
]

{ #category : 'arithmetic' }
Time >> addTime: amount [

	^ self addSeconds: amount asSeconds
]

{ #category : 'converting' }
Time >> asDuration [

	^ sinceMidnight
]

{ #category : 'converting' }
Time >> asMilliSeconds [

	^ sinceMidnight asMilliSeconds
]

{ #category : 'converting' }
Time >> asNanoSeconds [

	^ sinceMidnight asNanoSeconds
]

{ #category : 'converting' }
Time >> asSeconds [

	^ sinceMidnight asSeconds
]

{ #category : 'converting' }
Time >> asTime [

	^ self
]

{ #category : 'comparing' }
Time >> hash [

	^ sinceMidnight hash
]

{ #category : 'accessing' }
Time >> hour [

	^ sinceMidnight hours
]

{ #category : 'accessing' }
Time >> hour12 [

	^ self hour - 1 \\ 12 + 1
]

{ #category : 'accessing' }
Time >> hour24 [

	^ self hour
]

{ #category : 'accessing' }
Time >> hours [

	^ self hour
]

{ #category : 'accessing' }
Time >> meridianAbbreviation [

	^ self hour < 12 ifTrue: [ 'AM' ] ifFalse: [ 'PM' ]
]

{ #category : 'accessing' }
Time >> minute [

	^ sinceMidnight minutes
]

{ #category : 'accessing' }
Time >> minutes [

	^ self minute
]

{ #category : 'accessing' }
Time >> nanoSecond [

	^ sinceMidnight nanoSeconds
]

{ #category : 'accessing' }
Time >> second [

	^ sinceMidnight seconds
]

{ #category : 'accessing' }
Time >> seconds [

	^ self second
]

{ #category : 'private' }
Time >> setSinceMidnight: aDuration [

	sinceMidnight := aDuration
]

{ #category : 'arithmetic' }
Time >> subtractTime: amount [

	^ self addSeconds: amount asSeconds negated
]
