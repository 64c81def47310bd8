"
I am a moment in the years 1 to 9999: nanos since the start of 1970 in UTC, and the offset from UTC at which I am shown.
"
Class {
	#name : 'DateAndTime',
	#superclass : 'Magnitude',
	#instVars : [
		'nanos',
		'offset'
	],
	#category : 'Chronology',
	#package : 'Chronology'
}

{ #category : 'private' }
DateAndTime class >> civilDateOf: days [

	<primitive: 'Calendar.date'>
	^ DateError signal: 'The embedded runtime has only the years 1 to 9999'
]

{ #category : 'instance creation' }
DateAndTime class >> current [

	^ self now
]

{ #category : 'instance creation' }
DateAndTime class >> date: aDate time: aTime [

	^ aDate start + aTime asDuration
]

{ #category : 'private' }
DateAndTime class >> daysToYear: year month: month day: day [

	<primitive: 'Calendar.days'>
	^ DateError signal: ('There is no day {1} in month {2} of {3}' format: { day. month. year })
]

{ #category : 'instance creation' }
DateAndTime class >> epoch [

	^ (self fromSeconds: 0) asUTC
]

{ #category : 'private' }
DateAndTime class >> fieldsOf: aString [

	<primitive: 'Calendar.parse'>
	^ nil
]

{ #category : 'instance creation' }
DateAndTime class >> fromSeconds: count [

	^ self fromUnixTime: count - self secondsFrom1901To1970
]

{ #category : 'instance creation' }
DateAndTime class >> fromString: aString [

	| fields |
	fields := (self fieldsOf: aString) ifNil: [
		^ DateError signal: aString printString , ' is not a date and time like 2020-12-31T23:59:59Z' ].
	^ self
		year: fields first
		month: fields second
		day: fields third
		hour: fields fourth
		minute: fields fifth
		second: fields sixth
		nanoSecond: fields seventh
		offset: (fields eighth ifNil: [ self localOffset ] ifNotNil: [ :minutes | minutes minutes ])
]

{ #category : 'instance creation' }
DateAndTime class >> fromUnixTime: count [

	^ self nanos: count seconds asNanoSeconds offset: self localOffset
]

{ #category : 'time zones' }
DateAndTime class >> localOffset [

	^ self localOffsetSeconds seconds
]

{ #category : 'private' }
DateAndTime class >> localOffsetSeconds [

	<primitive: 'Clock.localOffset'>
	^ 0
]

{ #category : 'private' }
DateAndTime class >> nanos: count offset: aDuration [

	^ self basicNew setNanos: count offset: aDuration
]

{ #category : 'instance creation' }
DateAndTime class >> new [

	^ self epoch
]

{ #category : 'instance creation' }
DateAndTime class >> now [

	^ self fromSeconds: Time microsecondClockValue / 1000000
]

{ #category : 'instance creation' }
DateAndTime class >> readFrom: aStream [

	^ self fromString: aStream upToEnd
]

{ #category : 'private' }
DateAndTime class >> secondsFrom1901To1970 [

	^ 2177452800
]

{ #category : 'instance creation' }
DateAndTime class >> today [

	^ self now midnight
]

{ #category : 'instance creation' }
DateAndTime class >> tomorrow [

	^ self today + 1 day
]

{ #category : 'instance creation' }
DateAndTime class >> unixEpoch [

	^ self nanos: 0 offset: Duration zero
]

{ #category : 'instance creation' }
DateAndTime class >> year: year day: dayOfYear [

	^ (self year: year month: 1 day: 1) + (dayOfYear - 1) days
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day [

	^ self year: year month: month day: day hour: 0 minute: 0 second: 0
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute [

	^ self year: year month: month day: day hour: hour minute: minute second: 0
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute offset: offset [

	^ self year: year month: month day: day hour: hour minute: minute second: 0 offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second [

	^ self year: year month: month day: day hour: hour minute: minute second: second offset: self localOffset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second nanoSecond: nanos offset: offset [

	| days |
	days := self daysToYear: year month: (Month indexOfMonth: month) day: day.
	^ self nanos: (Duration days: days hours: hour minutes: minute seconds: second) asNanoSeconds + nanos - offset asNanoSeconds offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second offset: offset [

	^ self year: year month: month day: day hour: hour minute: minute second: second nanoSecond: 0 offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day offset: offset [

	^ self year: year month: month day: day hour: 0 minute: 0 second: 0 offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> yesterday [

	^ self today - 1 day
]

{ #category : 'arithmetic' }
DateAndTime >> + amount [

	^ self class nanos: nanos + amount asDuration asNanoSeconds offset: offset
]

{ #category : 'arithmetic' }
DateAndTime >> - operand [

	((operand isKindOf: DateAndTime) or: [ operand isKindOf: Timespan ]) ifFalse: [ ^ self + operand asDuration negated ].
	^ Duration nanoSeconds: nanos - operand asDateAndTime unixNanos
]

{ #category : 'comparing' }
DateAndTime >> < other [

	^ nanos < other asDateAndTime unixNanos
]

{ #category : 'comparing' }
DateAndTime >> = other [

	^ self species == other species and: [ nanos = other unixNanos ]
]

{ #category : 'converting' }
DateAndTime >> asDate [

	^ Date starting: self
]

{ #category : 'converting' }
DateAndTime >> asDateAndTime [

	^ self
]

{ #category : 'converting' }
DateAndTime >> asDuration [

	^ self asTime asDuration
]

{ #category : 'converting' }
DateAndTime >> asLocal [

	^ self offset: self class localOffset
]

{ #category : 'converting' }
DateAndTime >> asMonth [

	^ Month starting: self
]

{ #category : 'converting' }
DateAndTime >> asSeconds [

	^ self asUnixTime + self class secondsFrom1901To1970
]

{ #category : 'converting' }
DateAndTime >> asTime [

	^ Time sinceMidnight: nanos nanoSeconds + offset
]

{ #category : 'converting' }
DateAndTime >> asUTC [

	^ self offset: Duration zero
]

{ #category : 'converting' }
DateAndTime >> asUnixTime [

	^ nanos // 1000000000
]

{ #category : 'converting' }
DateAndTime >> asYear [

	^ Year starting: self
]

{ #category : 'private' }
DateAndTime >> civilDate [

	^ DateAndTime civilDateOf: self localDays
]

{ #category : 'accessing' }
DateAndTime >> day [

	^ self dayOfYear
]

{ #category : 'accessing' }
DateAndTime >> dayOfMonth [

	^ self civilDate third
]

{ #category : 'accessing' }
DateAndTime >> dayOfWeek [
	"Sunday is 1."

	^ self localDays + 4 \\ 7 + 1
]

{ #category : 'accessing' }
DateAndTime >> dayOfWeekAbbreviation [

	^ self dayOfWeekName first: 3
]

{ #category : 'accessing' }
DateAndTime >> dayOfWeekName [

	^ Date nameOfDay: self dayOfWeek
]

{ #category : 'accessing' }
DateAndTime >> dayOfYear [

	^ self localDays - (DateAndTime daysToYear: self year month: 1 day: 1) + 1
]

{ #category : 'accessing' }
DateAndTime >> daysInMonth [

	^ Month daysInMonth: self monthIndex forYear: self year
]

{ #category : 'accessing' }
DateAndTime >> daysInYear [

	^ Year daysInYear: self year
]

{ #category : 'accessing' }
DateAndTime >> daysLeftInYear [

	^ self daysInYear - self dayOfYear
]

{ #category : 'comparing' }
DateAndTime >> hash [

	^ nanos hash
]

{ #category : 'accessing' }
DateAndTime >> hour [

	^ self asTime hour
]

{ #category : 'accessing' }
DateAndTime >> hour12 [

	^ self asTime hour12
]

{ #category : 'accessing' }
DateAndTime >> hour24 [

	^ self hour
]

{ #category : 'accessing' }
DateAndTime >> hours [

	^ self hour
]

{ #category : 'accessing' }
DateAndTime >> isLeapYear [

	^ Year isLeapYear: self year
]

{ #category : 'accessing' }
DateAndTime >> julianDayNumber [

	^ self localDays + 2440588
]

{ #category : 'private' }
DateAndTime >> localDays [

	^ nanos + offset asNanoSeconds // 86400000000000
]

{ #category : 'accessing' }
DateAndTime >> meridianAbbreviation [

	^ self asTime meridianAbbreviation
]

{ #category : 'arithmetic' }
DateAndTime >> midnight [

	^ self - self asTime asDuration
]

{ #category : 'accessing' }
DateAndTime >> minute [

	^ self asTime minute
]

{ #category : 'accessing' }
DateAndTime >> minutes [

	^ self minute
]

{ #category : 'accessing' }
DateAndTime >> month [

	^ self monthIndex
]

{ #category : 'accessing' }
DateAndTime >> monthAbbreviation [

	^ self monthName first: 3
]

{ #category : 'accessing' }
DateAndTime >> monthIndex [

	^ self civilDate second
]

{ #category : 'accessing' }
DateAndTime >> monthName [

	^ Month nameOfMonth: self monthIndex
]

{ #category : 'accessing' }
DateAndTime >> nanoSecond [

	^ self asTime nanoSecond
]

{ #category : 'arithmetic' }
DateAndTime >> noon [

	^ self midnight + 12 hours
]

{ #category : 'accessing' }
DateAndTime >> offset [

	^ offset
]

{ #category : 'converting' }
DateAndTime >> offset: aDuration [
	"The same moment, shown at another offset."

	^ self class nanos: nanos offset: aDuration asDuration
]

{ #category : 'arithmetic' }
DateAndTime >> rounded [

	^ (self + 500 milliSeconds) truncated
]

{ #category : 'accessing' }
DateAndTime >> second [

	^ self asTime second
]

{ #category : 'accessing' }
DateAndTime >> seconds [

	^ self second
]

{ #category : 'private' }
DateAndTime >> setNanos: count offset: aDuration [

	nanos := count.
	offset := aDuration
]

{ #category : 'arithmetic' }
DateAndTime >> to: last [

	^ Timespan starting: self ending: last
]

{ #category : 'enumerating' }
DateAndTime >> to: last by: aDuration do: aBlock [

	0 to: last - self // aDuration do: [ :count | aBlock value: self + (aDuration * count) ]
]

{ #category : 'converting' }
DateAndTime >> translateTo: aDuration [
	"The same reading of the clock, at another offset."

	^ (self offset: aDuration) + offset - aDuration
]

{ #category : 'converting' }
DateAndTime >> translateToUTC [

	^ self translateTo: Duration zero
]

{ #category : 'arithmetic' }
DateAndTime >> truncated [

	^ self - self nanoSecond nanoSeconds
]

{ #category : 'private' }
DateAndTime >> unixNanos [

	^ nanos
]

{ #category : 'accessing' }
DateAndTime >> year [

	^ self civilDate first
]
