"
I stand at the entry of one method while a StliveMarks lies on the image. The first call puts me on its list, which takes no lock.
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
		'hit',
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
StliveMark >> hit [
	"An Association whose value is true once a call need not tell me. Compiled code can read that without a send."

	^ hit
]

{ #category : 'accessing' }
StliveMark >> joinLog: anArray [
	"Its one element is the mark that was hit last."

	log == anArray ifTrue: [ ^ self ].
	log := anArray.
	self leaveLog
]

{ #category : 'hitting' }
StliveMark >> leaveLog [
	"Answer the mark that was hit before me."

	| earlier |
	earlier := next.
	next := nil.
	isHit := false.
	hit value: false.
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
	hit := nil -> false.
	isHit := false
]

{ #category : 'hitting' }
StliveMark >> value: aReceiver [
	"The one send that could be preempted comes before the test."

	hit value: true.
	isHit ifTrue: [ ^ self ].
	isHit := true.
	next := log at: 1.
	log at: 1 put: self
]
