"
I am a point in a record at which a debugger can show a stack: my activation is at my pc, and all objects are as at my time. My id is the time of the event that I was found by.
"
Class {
	#name : 'StliveMoment',
	#superclass : 'Object',
	#instVars : [
		'id',
		'time',
		'activation',
		'code',
		'pc',
		'range'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StliveMoment class >> id: anId time: aTime activation: anActivation code: aRecordedCode pc: aPc range: aRange [

	^ self new setId: anId time: aTime activation: anActivation code: aRecordedCode pc: aPc range: aRange
]

{ #category : 'accessing' }
StliveMoment >> activation [

	^ activation
]

{ #category : 'accessing' }
StliveMoment >> caller [
	"The same moment, one frame further down; nil at the bottom. Not only a send calls: so does a refused assignment."

	| site send |
	site := activation callerSite ifNil: [ ^ nil ].
	send := site code sendAfter: site.
	^ self class
		  id: id
		  time: time
		  activation: activation caller
		  code: site code
		  pc: (send ifNil: [ site pc ])
		  range: ((send ifNil: [ site statement ] ifNotNil: [ site code rangeAt: send ]) ifNil: [ site code rangeAt: site pc ])
]

{ #category : 'accessing' }
StliveMoment >> code [

	^ code
]

{ #category : 'accessing' }
StliveMoment >> id [

	^ id
]

{ #category : 'accessing' }
StliveMoment >> pc [

	^ pc
]

{ #category : 'converting' }
StliveMoment >> placeAsJson [

	^ self placeAsJsonAt: range
]

{ #category : 'converting' }
StliveMoment >> placeAsJsonAt: aRange [

	| named written |
	named := StliveCode on: code method.
	written := named asWritten: aRange.
	^ { 'moment' -> id. 'label' -> code label. 'code' -> named asJson. 'start' -> written first. 'stop' -> written last } asDictionary
]

{ #category : 'accessing' }
StliveMoment >> range [

	^ range
]

{ #category : 'initialization' }
StliveMoment >> setId: anId time: aTime activation: anActivation code: aRecordedCode pc: aPc range: aRange [

	id := anId.
	time := aTime.
	activation := anActivation.
	code := aRecordedCode.
	pc := aPc.
	range := aRange
]

{ #category : 'accessing' }
StliveMoment >> time [

	^ time
]

{ #category : 'accessing' }
StliveMoment >> variables [

	^ code variablesAt: pc
]
