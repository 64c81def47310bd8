"
I am one year of the Gregorian calendar.
"
Class {
	#name : 'Year',
	#superclass : 'Timespan',
	#category : 'Chronology',
	#package : 'Chronology'
}

{ #category : 'calendar' }
Year class >> daysInYear: year [

	^ (self isLeapYear: year) ifTrue: [ 366 ] ifFalse: [ 365 ]
]

{ #category : 'calendar' }
Year class >> isLeapYear: year [

	^ year \\ 4 = 0 and: [ year \\ 100 ~= 0 or: [ year \\ 400 = 0 ] ]
]

{ #category : 'instance creation' }
Year class >> starting: aMoment duration: aDuration [

	| day |
	day := aMoment asDateAndTime midnight.
	^ super starting: day - (day dayOfYear - 1) days duration: day daysInYear days
]

{ #category : 'instance creation' }
Year class >> year: year [

	^ self starting: (DateAndTime year: year month: 1 day: 1)
]

{ #category : 'arithmetic' }
Year >> previous [

	^ Year year: self year - 1
]
