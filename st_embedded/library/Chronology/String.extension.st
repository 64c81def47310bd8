Extension { #name : 'String' }

{ #category : '*Chronology' }
String >> asDate [

	^ Date fromString: self
]

{ #category : '*Chronology' }
String >> asDateAndTime [

	^ DateAndTime fromString: self
]

{ #category : '*Chronology' }
String >> asDuration [

	^ Duration fromString: self
]

{ #category : '*Chronology' }
String >> asTime [

	^ Time fromString: self
]
