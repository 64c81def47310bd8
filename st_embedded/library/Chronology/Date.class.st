"
I am one day of the calendar, from midnight to midnight.
"
Class {
	#name : 'Date',
	#superclass : 'Timespan',
	#category : 'Chronology',
	#package : 'Chronology'
}

{ #category : 'calendar' }
Date class >> dayNames [

	^ #( Sunday Monday Tuesday Wednesday Thursday Friday Saturday )
]

{ #category : 'calendar' }
Date class >> dayOfWeek: name [

	^ self dayNames indexOf: name
]

{ #category : 'calendar' }
Date class >> daysInMonth: month forYear: year [

	^ Month daysInMonth: month forYear: year
]

{ #category : 'calendar' }
Date class >> daysInYear: year [

	^ Year daysInYear: year
]

{ #category : 'instance creation' }
Date class >> fromDays: count [

	^ (self year: 1901 month: 1 day: 1) addDays: count
]

{ #category : 'instance creation' }
Date class >> fromString: aString [
	"Reads 2024-02-29, 29 February 2024, February 29, 2024 and 2/29/2024."

	| parts |
	parts := (aString substrings: ' ,-/.') collect: [ :each | each isAllDigits ifTrue: [ each asInteger ] ifFalse: [ each ] ].
	parts size = 3 ifFalse: [ ^ DateError signal: aString printString , ' is not a date' ].
	(parts first isInteger and: [ parts first > 31 ]) ifTrue: [ ^ self year: parts first month: parts second day: parts third ].
	parts second isString ifTrue: [ ^ self year: parts third month: parts second day: parts first ].
	^ self year: parts third month: parts first day: parts second
]

{ #category : 'calendar' }
Date class >> indexOfMonth: name [

	^ Month indexOfMonth: name
]

{ #category : 'instance creation' }
Date class >> julianDayNumber: number [

	^ (self year: 1970 month: 1 day: 1) addDays: number - 2440588
]

{ #category : 'calendar' }
Date class >> monthNames [

	^ #( January February March April May June July August September October November December )
]

{ #category : 'calendar' }
Date class >> nameOfDay: index [

	^ self dayNames at: index
]

{ #category : 'calendar' }
Date class >> nameOfMonth: index [

	^ Month nameOfMonth: index
]

{ #category : 'instance creation' }
Date class >> newDay: day month: month year: year [

	^ self year: year month: month day: day
]

{ #category : 'instance creation' }
Date class >> newDay: dayOfYear year: year [

	^ self year: year day: dayOfYear
]

{ #category : 'instance creation' }
Date class >> readFrom: aStream [

	^ self fromString: aStream upToEnd
]

{ #category : 'instance creation' }
Date class >> readFrom: stringOrStream pattern: pattern [
	"In the pattern, runs of y, m and d stand for the fields. A single letter takes all the digits there are."

	| in fields |
	in := stringOrStream readStream.
	fields := Dictionary new.
	(pattern piecesCutWhere: [ :a :b | a ~= b ]) do: [ :run |
		('ymd' includes: run first)
			ifTrue: [ fields at: run asSymbol put: (Integer readFrom: (run size = 1 ifTrue: [ in ] ifFalse: [ in next: run size ]) ifFail: [ ^ DateError signal ]) ]
			ifFalse: [ (in next: run size) = run ifFalse: [ ^ DateError signal ] ] ].
	^ self
		year: (fields at: #yy ifPresent: [ :year | 2000 + year ] ifAbsent: [ fields at: #yyyy ifAbsent: [ fields at: #y ] ])
		month: (fields at: #mm ifAbsent: [ fields at: #m ])
		day: (fields at: #dd ifAbsent: [ fields at: #d ])
]

{ #category : 'instance creation' }
Date class >> starting: aMoment duration: aDuration [

	^ super starting: aMoment asDateAndTime midnight duration: 1 day
]

{ #category : 'instance creation' }
Date class >> today [

	^ self current
]

{ #category : 'instance creation' }
Date class >> tomorrow [

	^ self today next
]

{ #category : 'instance creation' }
Date class >> year: year day: dayOfYear [

	^ self starting: (DateAndTime year: year day: dayOfYear)
]

{ #category : 'instance creation' }
Date class >> year: year month: month day: day [

	^ self starting: (DateAndTime year: year month: month day: day)
]

{ #category : 'instance creation' }
Date class >> yesterday [

	^ self today previous
]

{ #category : 'arithmetic' }
Date >> addDays: count [

	^ (start + count days) asDate
]

{ #category : 'arithmetic' }
Date >> addMonths: count [

	| months month |
	months := self year * 12 + self monthIndex - 1 + count.
	month := Month year: months // 12 month: months \\ 12 + 1.
	^ month asDate addDays: (self dayOfMonth min: month daysInMonth) - 1
]

{ #category : 'accessing' }
Date >> dayMonthYearDo: aBlock [

	^ aBlock value: self dayOfMonth value: self monthIndex value: self year
]

{ #category : 'comparing' }
Date >> equals: aDate [

	^ self julianDayNumber = aDate julianDayNumber
]

{ #category : 'comparing' }
Date >> isAfter: aDate [

	^ self > aDate
]

{ #category : 'comparing' }
Date >> isBefore: aDate [

	^ self < aDate
]

{ #category : 'comparing' }
Date >> isOnOrAfter: aDate [

	^ self >= aDate
]

{ #category : 'comparing' }
Date >> isOnOrBefore: aDate [

	^ self <= aDate
]

{ #category : 'accessing' }
Date >> month [

	^ self asMonth
]

{ #category : 'arithmetic' }
Date >> onNextMonth [

	^ self addMonths: 1
]

{ #category : 'arithmetic' }
Date >> onPreviousMonth [

	^ self addMonths: -1
]

{ #category : 'arithmetic' }
Date >> previous: dayName [

	^ self subtractDays: self dayOfWeek - (Date dayOfWeek: dayName) - 1 \\ 7 + 1
]

{ #category : 'arithmetic' }
Date >> subtractDate: aDate [

	^ self julianDayNumber - aDate asDate julianDayNumber
]

{ #category : 'arithmetic' }
Date >> subtractDays: count [

	^ self addDays: count negated
]

{ #category : 'accessing' }
Date >> weekday [

	^ self dayOfWeekName
]

{ #category : 'accessing' }
Date >> weekdayIndex [

	^ self dayOfWeek
]
