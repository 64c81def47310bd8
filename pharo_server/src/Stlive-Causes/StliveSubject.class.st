"
I am what a question about the past is about, with the value that it has at the time of asking:

#variable	an argument or temporary, as my moment sees it
#receiver	self at my moment
#slot	my place, which is a slot, or the value of a class variable, a global or a playground variable
#element	my element of my collection
#object	just my value
"
Class {
	#name : 'StliveSubject',
	#superclass : 'Object',
	#instVars : [
		'timeline',
		'time',
		'kind',
		'name',
		'value',
		'moment',
		'variable',
		'place',
		'whole',
		'element'
	],
	#category : 'Stlive-Causes',
	#package : 'Stlive-Causes'
}

{ #category : 'instance creation' }
StliveSubject class >> in: aTimeline at: aTime [

	^ self new setTimeline: aTimeline time: aTime
]

{ #category : 'resolving' }
StliveSubject >> beName: aString at: aMoment [
	"As the code of that frame would mean it."

	| receiver binding |
	name := aString.
	moment := aMoment.
	receiver := timeline receiverOf: aMoment activation.
	(aString = 'self' or: [ aString = 'super' ]) ifTrue: [
		kind := #receiver.
		^ value := receiver ].
	(aMoment variables detect: [ :each | each name = aString ] ifNone: [ nil ]) ifNotNil: [ :found |
		kind := #variable.
		variable := found.
		place := (timeline placeOf: found at: aMoment) ifNil: [ self refuseUnknown ].
		^ value := timeline states valueAt: place time: time ifUnknown: [ self refuseUnknown ] ].
	((timeline states objects slotNamesOf: (StliveExecution current classOf: receiver)) includes: aString asSymbol) ifTrue: [
		^ self beSlot: aString of: receiver ].
	binding := (self bindingOf: aString in: aMoment code method) ifNil: [
		           StliveError code: 'not_found' message: aMoment code label , ' has no variable ' , aString , '.' ].
	self beSlot: 'value' of: binding.
	name := aString
]

{ #category : 'resolving' }
StliveSubject >> beObject: anObject [

	kind := #object.
	name := 'The object'.
	value := anObject
]

{ #category : 'resolving' }
StliveSubject >> bePart: aString hint: aPartOrNil of: aView [
	"Of my value. aPartOrNil is what a client was shown under that name."

	| holder elements |
	holder := value.
	((timeline states objects slotNamesOf: (StliveExecution current classOf: holder)) includes: aString asSymbol) ifTrue: [
		^ self beSlot: aString of: holder ].
	elements := StliveElements of: holder at: time in: timeline states.
	element := (self elementNamed: aString among: elements) ifNil: [
		           aPartOrNil ifNotNil: [ elements detect: [ :each | each value == (aView presentOf: aPartOrNil value) ] ifNone: [ nil ] ] ].
	element ifNil: [
		((timeline states objects isConstant: holder) or: [ (timeline states stateOf: holder at: time) notNil ]) ifFalse: [ self refuseUnknown ].
		StliveError
			code: 'not_found'
			message: name , ' (' , (StliveExecution current classOf: holder) name , ') has no slot or element ' , aString , '.' ].
	whole := self copy.
	kind := #element.
	name := name , ' at: ' , aString.
	place := element place.
	value := element value
]

{ #category : 'private' }
StliveSubject >> beSlot: aString of: anObject [

	kind := #slot.
	name := aString.
	place := StlivePlace in: anObject at: aString asSymbol.
	value := timeline states valueAt: place time: time ifUnknown: [ self refuseUnknown ]
]

{ #category : 'private' }
StliveSubject >> bindingOf: aString in: aMethod [

	aMethod isDoIt ifTrue: [
		(aMethod propertyAt: #stliveLocals ifAbsent: [ Dictionary new ]) at: aString ifPresent: [ :binding | ^ binding ].
		StliveScript playground at: aString ifPresent: [ :binding | ^ binding ] ].
	^ aMethod methodClass bindingOf: aString asSymbol
]

{ #category : 'accessing' }
StliveSubject >> collection [

	^ whole value
]

{ #category : 'accessing' }
StliveSubject >> element [

	^ element
]

{ #category : 'private' }
StliveSubject >> elementNamed: aString among: someElements [
	"By its key as that prints, or where there is none by its position."

	someElements withIndexDo: [ :each :index |
		(each key ifNil: [ index printString = aString ] ifNotNil: [ :key | (StliveElement isPlain: key first) and: [ key first printString = aString ] ])
			ifTrue: [ ^ each ] ].
	^ someElements detect: [ :each | each key notNil and: [ (StliveElement isPlain: each key first) and: [ each key first = aString ] ] ] ifNone: [ nil ]
]

{ #category : 'accessing' }
StliveSubject >> kind [

	^ kind
]

{ #category : 'accessing' }
StliveSubject >> moment [

	^ moment
]

{ #category : 'accessing' }
StliveSubject >> name [

	^ name
]

{ #category : 'accessing' }
StliveSubject >> place [

	^ place
]

{ #category : 'private' }
StliveSubject >> refuseUnknown [

	StliveError code: 'not_recorded' message: 'The record does not have the past of ' , name , '.'
]

{ #category : 'initialization' }
StliveSubject >> setTimeline: aTimeline time: aTime [

	timeline := aTimeline.
	time := aTime
]

{ #category : 'accessing' }
StliveSubject >> time [

	^ time
]

{ #category : 'accessing' }
StliveSubject >> value [

	^ value
]

{ #category : 'accessing' }
StliveSubject >> variable [

	^ variable
]

{ #category : 'accessing' }
StliveSubject >> whole [
	"For an element: the subject whose value is its collection."

	^ whole
]
