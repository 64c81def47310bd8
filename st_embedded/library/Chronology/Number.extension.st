Extension { #name : 'Number' }

{ #category : '*Chronology' }
Number >> asDuration [

	^ self truncated seconds
]

{ #category : '*Chronology' }
Number >> asSeconds [

	^ self seconds
]

{ #category : '*Chronology' }
Number >> day [

	^ self days
]

{ #category : '*Chronology' }
Number >> days [

	^ Duration days: self
]

{ #category : '*Chronology' }
Number >> hour [

	^ self hours
]

{ #category : '*Chronology' }
Number >> hours [

	^ Duration hours: self
]

{ #category : '*Chronology' }
Number >> milliSecond [

	^ self milliSeconds
]

{ #category : '*Chronology' }
Number >> milliSeconds [

	^ Duration milliSeconds: self
]

{ #category : '*Chronology' }
Number >> minute [

	^ self minutes
]

{ #category : '*Chronology' }
Number >> minutes [

	^ Duration minutes: self
]

{ #category : '*Chronology' }
Number >> nanoSecond [

	^ self nanoSeconds
]

{ #category : '*Chronology' }
Number >> nanoSeconds [

	^ Duration nanoSeconds: self
]

{ #category : '*Chronology' }
Number >> second [

	^ self seconds
]

{ #category : '*Chronology' }
Number >> seconds [

	^ Duration seconds: self
]

{ #category : '*Chronology' }
Number >> week [

	^ self weeks
]

{ #category : '*Chronology' }
Number >> weeks [

	^ Duration weeks: self
]

{ #category : '*Chronology' }
Number >> year [

	^ self years
]

{ #category : '*Chronology' }
Number >> years [

	^ Duration years: self
]
