"
I am a moment of a session's record, shown as a stop. My stack has the application's frames alone.
"
Class {
	#name : 'StlivePastStop',
	#superclass : 'StliveStop',
	#instVars : [
		'timeline',
		'moment',
		'keeper'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StlivePastStop class >> at: aMoment in: aTimeline reason: aString of: aSession [

	^ (self reason: aString top: nil in: aSession control) setMoment: aMoment timeline: aTimeline
]

{ #category : 'converting' }
StlivePastStop >> asJson [

	^ super asJson at: 'moment' put: moment id; yourself
]

{ #category : 'testing' }
StlivePastStop >> isAimed [

	^ true
]

{ #category : 'accessing' }
StlivePastStop >> keeper [

	^ keeper ifNil: [ keeper := StlivePastKeeper for: (timeline objectsToShowAt: moment time) in: self ]
]

{ #category : 'private' }
StlivePastStop >> makeFramesUpTo: anIndex [

	[ next notNil and: [ frames size <= anIndex ] ] whileTrue: [
		frames add: (StlivePastFrame at: next index: frames size in: self).
		next := next caller ]
]

{ #category : 'accessing' }
StlivePastStop >> moment [

	^ moment
]

{ #category : 'initialization' }
StlivePastStop >> setMoment: aMoment timeline: aTimeline [

	next := moment := aMoment.
	timeline := aTimeline
]

{ #category : 'accessing' }
StlivePastStop >> timeline [

	^ timeline
]
