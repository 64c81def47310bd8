"
I am a stretch of time with a start and a duration.
"
Class {
	#name : 'Timespan',
	#superclass : 'Magnitude',
	#instVars : [
		'start',
		'duration'
	],
	#category : 'Chronology',
	#package : 'Chronology'
}

{ #category : 'instance creation' }
Timespan class >> current [

	^ self starting: DateAndTime now
]

{ #category : 'instance creation' }
Timespan class >> starting: aMoment [

	^ self starting: aMoment duration: Duration zero
]

{ #category : 'instance creation' }
Timespan class >> starting: aMoment duration: aDuration [

	^ self basicNew setStart: aMoment asDateAndTime duration: aDuration
]

{ #category : 'instance creation' }
Timespan class >> starting: aMoment ending: last [

	^ self starting: aMoment duration: last asDateAndTime - aMoment
]

{ #category : 'arithmetic' }
Timespan >> + amount [

	^ Timespan starting: start + amount duration: duration
]

{ #category : 'arithmetic' }
Timespan >> - operand [

	| result |
	result := start - operand.
	^ (result isKindOf: Duration) ifTrue: [ result ] ifFalse: [ Timespan starting: result duration: duration ]
]

{ #category : 'comparing' }
Timespan >> < other [

	^ start < other
]

{ #category : 'comparing' }
Timespan >> = other [

	^ (other isKindOf: Timespan) and: [ start = other start and: [ duration = other duration ] ]
]

{ #category : 'converting' }
Timespan >> asDate [

	^ start asDate
]

{ #category : 'converting' }
Timespan >> asDateAndTime [

	^ start
]

{ #category : 'converting' }
Timespan >> asDuration [

	^ duration
]

{ #category : 'converting' }
Timespan >> asMonth [

	^ start asMonth
]

{ #category : 'converting' }
Timespan >> asSeconds [

	^ start asSeconds
]

{ #category : 'converting' }
Timespan >> asYear [

	^ start asYear
]

{ #category : 'enumerating' }
Timespan >> dates [

	^ (0 to: self end julianDayNumber - self julianDayNumber) collect: [ :count | self asDate addDays: count ]
]

{ #category : 'enumerating' }
Timespan >> datesDo: aBlock [

	self dates do: aBlock
]

{ #category : 'accessing' }
Timespan >> day [

	^ start dayOfYear
]

{ #category : 'accessing' }
Timespan >> dayOfMonth [

	^ start dayOfMonth
]

{ #category : 'accessing' }
Timespan >> dayOfWeek [

	^ start dayOfWeek
]

{ #category : 'accessing' }
Timespan >> dayOfWeekName [

	^ start dayOfWeekName
]

{ #category : 'accessing' }
Timespan >> dayOfYear [

	^ start dayOfYear
]

{ #category : 'accessing' }
Timespan >> daysInMonth [

	^ start daysInMonth
]

{ #category : 'accessing' }
Timespan >> daysInYear [

	^ start daysInYear
]

{ #category : 'accessing' }
Timespan >> daysLeftInYear [

	^ start daysLeftInYear
]

{ #category : 'accessing' }
Timespan >> duration [

	^ duration
]

{ #category : 'accessing' }
Timespan >> end [

	^ duration isZero ifTrue: [ start ] ifFalse: [ start + duration - 1 nanoSecond ]
]

{ #category : 'comparing' }
Timespan >> hash [

	^ start hash
]

{ #category : 'testing' }
Timespan >> includes: aMoment [

	^ (aMoment isKindOf: Timespan) ifTrue: [ (self includes: aMoment start) and: [ self includes: aMoment end ] ] ifFalse: [ aMoment between: start and: self end ]
]

{ #category : 'arithmetic' }
Timespan >> intersection: other [
	"Nil when we share no moment."
	| first last |
	first := start max: other start.
	last := start + duration min: other start + other duration.
	^ first < last ifTrue: [ first to: last ]
]

{ #category : 'testing' }
Timespan >> isLeapYear [

	^ start isLeapYear
]

{ #category : 'accessing' }
Timespan >> julianDayNumber [

	^ start julianDayNumber
]

{ #category : 'accessing' }
Timespan >> month [

	^ start monthIndex
]

{ #category : 'accessing' }
Timespan >> monthAbbreviation [

	^ start monthAbbreviation
]

{ #category : 'accessing' }
Timespan >> monthIndex [

	^ start monthIndex
]

{ #category : 'accessing' }
Timespan >> monthName [

	^ start monthName
]

{ #category : 'accessing' }
Timespan >> months [

	^ Array streamContents: [ :out |
		| month |
		month := self asMonth.
		[ month start <= self end ] whileTrue: [
			out nextPut: month.
			month := month next ] ]
]

{ #category : 'arithmetic' }
Timespan >> next [

	^ self class starting: start + duration duration: duration
]

{ #category : 'accessing' }
Timespan >> offset [

	^ start offset
]

{ #category : 'arithmetic' }
Timespan >> previous [

	^ self class starting: start - duration duration: duration
]

{ #category : 'private' }
Timespan >> setStart: aMoment duration: aDuration [

	start := aMoment.
	duration := aDuration
]

{ #category : 'accessing' }
Timespan >> start [

	^ start
]

{ #category : 'arithmetic' }
Timespan >> to: last [

	^ start to: ((last isKindOf: Timespan) ifTrue: [ last end ] ifFalse: [ last ])
]

{ #category : 'converting' }
Timespan >> translateToUTC [

	^ self class starting: start translateToUTC duration: duration
]

{ #category : 'accessing' }
Timespan >> year [

	^ start year
]
