"
I say at which events of one process's past its breakpoints, as they are now, would have stopped it.
"
Class {
	#name : 'StlivePastBreakpoints',
	#superclass : 'Object',
	#instVars : [
		'timeline',
		'process',
		'breakpoints',
		'bySite',
		'byObject',
		'scripts',
		'note'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StlivePastBreakpoints class >> of: aSession process: aProcess in: aTimeline [

	^ self new setSession: aSession process: aProcess timeline: aTimeline
]

{ #category : 'searching' }
StlivePastBreakpoints >> at: aTime site: aSite subject: aSubject value: aValue do: aBlock [
	"aBlock gets the moment, the breakpoints, and a remark on a broken condition or nil."

	| found moment |
	found := (self candidatesAt: aSite subject: aSubject value: aValue) ifEmpty: [ ^ self ].
	moment := (timeline momentAt: aTime) ifNil: [ ^ self ].
	moment activation process == process ifFalse: [ ^ self ].
	note := nil.
	found := found select: [ :each | self holds: each at: moment event: aValue ].
	found ifNotEmpty: [ aBlock value: moment value: found value: note ]
]

{ #category : 'private' }
StlivePastBreakpoints >> candidatesAt: aSite subject: aSubject value: aValue [

	(aSite class == SmallInteger or: [ aSite isChange ]) ifTrue: [
		byObject ifEmpty: [ ^ #(  ) ].
		^ (byObject at: aSubject ifAbsent: [ ^ #(  ) ]) select: [ :each | each isChangedBy: aSite in: timeline ] ].
	aSite kind == #signal ifTrue: [ ^ breakpoints select: [ :each | each isAtSignalOf: aValue ] ].
	aSite kind == #reach ifFalse: [ ^ #(  ) ].
	^ bySite at: aSite ifAbsentPut: [
		  aSite statement ifNil: [ #(  ) ] ifNotNil: [ :range | breakpoints select: [ :each | each isAtStatement: range of: aSite code method ] ] ]
]

{ #category : 'private' }
StlivePastBreakpoints >> holds: aBreakpoint at: aMoment event: aValue [
	"A broken condition stops, as it does in the present."

	| source scope value |
	source := aBreakpoint conditionSource ifNil: [ ^ true ].
	scope := aBreakpoint pastScopeAt: aMoment in: timeline event: aValue.
	value := [
	         scope valueOf: (scripts
			          at: { aBreakpoint id. aMoment code. aMoment pc. scope receiverClass }
			          ifAbsentPut: [ scope compile: source ]) ]
		         on: Error
		         do: [ :error |
			         note := 'The breakpoint''s condition failed: ' , error messageText.
			         ^ true ].
	(value == true or: [ value == false ]) ifTrue: [ ^ value ].
	note := 'The breakpoint''s condition is neither true nor false.'.
	^ true
]

{ #category : 'testing' }
StlivePastBreakpoints >> isEmpty [

	^ breakpoints isEmpty
]

{ #category : 'initialization' }
StlivePastBreakpoints >> setSession: aSession process: aProcess timeline: aTimeline [

	timeline := aTimeline.
	process := aProcess.
	breakpoints := StliveBreakpoints current all select: [ :each | each stopsThePastOf: aSession run ].
	bySite := IdentityDictionary new.
	byObject := IdentityDictionary new.
	scripts := Dictionary new.
	breakpoints do: [ :each |
		(each pastObjectsIn: aTimeline) do: [ :object | byObject at: object put: ((byObject at: object ifAbsent: [ #(  ) ]) copyWith: each) ] ]
]
