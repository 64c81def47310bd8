"
I am a question about one variable, slot or element of a recorded session, as of the moment that it shows. It is named by a path from a frame, or from a reference.
"
Class {
	#name : 'StliveSubjectCommand',
	#superclass : 'StliveCommand',
	#instVars : [
		'timeline',
		'session'
	],
	#category : 'Stlive-Causes',
	#package : 'Stlive-Causes'
}

{ #category : 'accessing' }
StliveSubjectCommand >> printer [

	^ StlivePastPrinter in: timeline limit: (self at: 'print_limit')
]

{ #category : 'accessing' }
StliveSubjectCommand >> subject [

	| path subject view |
	session := StliveRuns current sessionAt: (self at: 'session').
	timeline := StliveTimeline of: session.
	session past ifNil: [ StliveRecords current noteOutsideChangesIn: timeline record ].
	path := self at: 'path'.
	view := (self optional: 'container') ifNotNil: [ :ref | StliveHandles current at: ref kindOf: StliveView ].
	(view isKindOf: StliveSliceView) ifTrue: [ ^ self subjectIn: view whole shownBy: view path: path ].
	(view notNil and: [ view frame isNil ]) ifTrue: [ ^ self subjectIn: view shownBy: view path: path ].
	path ifEmpty: [ StliveError code: 'bad_request' message: 'Name a variable.' ].
	subject := self
		           subjectNamed: path first
		           in: (view ifNil: [ StliveHandles current at: (self at: 'frame') kindOf: StliveFrame ] ifNotNil: [ view frame ]).
	path allButFirst do: [ :each | subject bePart: each hint: nil of: nil ].
	^ subject
]

{ #category : 'private' }
StliveSubjectCommand >> subjectIn: aView shownBy: aShowingView path: someNames [

	| subject |
	subject := StliveSubject in: timeline at: (aView pastScope ifNil: [ timeline log end ] ifNotNil: [ :scope | scope time ]).
	subject beObject: (aView presentOf: aView object).
	someNames withIndexDo: [ :each :index | subject bePart: each hint: (index = 1 ifTrue: [ aShowingView servedPartNamed: each ]) of: aView ].
	^ subject
]

{ #category : 'private' }
StliveSubjectCommand >> subjectNamed: aName in: aFrame [
	"Of a frame of the library the record knows only the objects."

	| moment subject |
	moment := timeline momentOfFrame: aFrame.
	moment ifNotNil: [ ^ (StliveSubject in: timeline at: moment time) beName: aName at: moment; yourself ].
	(aName = 'self' or: [ (StliveExecution current classOf: aFrame receiver) allInstVarNames anySatisfy: [ :each | each asString = aName ] ]) ifFalse: [
		StliveError
			code: 'not_recorded'
			message: 'The variables of ' , aFrame label , ' are not recorded. Ask in a frame of the application.' ].
	subject := (StliveSubject in: timeline at: timeline log end) beObject: aFrame receiver; yourself.
	aName = 'self' ifFalse: [ subject bePart: aName hint: nil of: nil ].
	^ subject
]
