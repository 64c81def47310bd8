"
I stand at the entry of one method while a StliveMarks lies on the image. The first call puts me on its list, which takes no lock and sends nothing that could be preempted.
"
Class {
	#name : 'StliveMark',
	#superclass : 'Object',
	#instVars : [
		'method',
		'behavior',
		'selector',
		'log',
		'next',
		'isHit',
		'isLost',
		'cache'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveMark class >> on: aMethod [

	^ self new setMethod: aMethod
]

{ #category : 'hitting' }
StliveMark >> addTo: aTrace [

	self subclassResponsibility
]

{ #category : 'accessing' }
StliveMark >> beLost [

	isLost := true
]

{ #category : 'accessing' }
StliveMark >> behavior [

	^ behavior
]

{ #category : 'accessing' }
StliveMark >> cache [
	"For the runtime's StliveMarks."

	^ cache
]

{ #category : 'accessing' }
StliveMark >> cache: anObject [

	cache := anObject
]

{ #category : 'accessing' }
StliveMark >> isLost [
	"Whether some calls may have gone unseen: the method is a primitive, or has been replaced."

	^ isLost
]

{ #category : 'accessing' }
StliveMark >> joinLog: anArray [
	"Its one element is the mark that was hit last."

	log := anArray.
	next := nil.
	isHit := isLost := false
]

{ #category : 'hitting' }
StliveMark >> leaveLog [
	"Answer the mark that was hit before me."

	| earlier |
	earlier := next.
	next := nil.
	isHit := false.
	^ earlier
]

{ #category : 'accessing' }
StliveMark >> method [
	"The compilation without probes."

	^ method
]

{ #category : 'accessing' }
StliveMark >> selector [

	^ selector
]

{ #category : 'initialization' }
StliveMark >> setMethod: aMethod [

	method := aMethod.
	behavior := aMethod methodClass.
	selector := aMethod selector.
	isHit := isLost := false
]

{ #category : 'hitting' }
StliveMark >> value: aReceiver [

	isHit ifTrue: [ ^ self ].
	isHit := true.
	next := log at: 1.
	log at: 1 put: self
]
