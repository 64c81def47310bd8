"
I am one month of one year.
"
Class {
	#name : 'Month',
	#superclass : 'Timespan',
	#category : 'Chronology',
	#package : 'Chronology'
}

{ #category : 'calendar' }
Month class >> daysInMonth: month forYear: year [

	^ { 31. (Year daysInYear: year) - 337. 31. 30. 31. 30. 31. 31. 30. 31. 30. 31 } at: (self indexOfMonth: month)
]

{ #category : 'calendar' }
Month class >> indexOfMonth: nameOrIndex [

	nameOrIndex isInteger ifTrue: [ ^ nameOrIndex ].
	^ Date monthNames
		detectIndex: [ :each | each beginsWith: nameOrIndex caseSensitive: false ]
		ifNone: [ self error: nameOrIndex , ' is not a recognized month name' ]
]

{ #category : 'instance creation' }
Month class >> month: month year: year [

	^ self year: year month: month
]

{ #category : 'calendar' }
Month class >> nameOfMonth: index [

	^ Date monthNames at: index
]

{ #category : 'instance creation' }
Month class >> starting: aMoment duration: aDuration [

	| day |
	day := aMoment asDateAndTime midnight.
	^ super starting: day - (day dayOfMonth - 1) days duration: day daysInMonth days
]

{ #category : 'instance creation' }
Month class >> year: year month: month [

	^ self starting: (DateAndTime year: year month: month day: 1)
]

{ #category : 'accessing' }
Month >> index [

	^ self monthIndex
]

{ #category : 'accessing' }
Month >> name [

	^ self monthName
]

{ #category : 'arithmetic' }
Month >> previous [

	^ Month starting: start - 1 day
]
