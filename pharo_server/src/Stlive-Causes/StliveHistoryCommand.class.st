"
I answer a page of the changes of a variable, slot or element, and of the object that it holds, newest first. All the writes of one send to a collection are one change.
"
Class {
	#name : 'StliveHistoryCommand',
	#superclass : 'StliveSubjectCommand',
	#instVars : [
		'latest'
	],
	#category : 'Stlive-Causes',
	#package : 'Stlive-Causes'
}

{ #category : 'accessing' }
StliveHistoryCommand class >> op [

	^ 'history'
]

{ #category : 'private' }
StliveHistoryCommand >> assignmentAt: aTime in: aMomentOrNil of: aSubject [

	^ StliveCause
		  kind: #assigned
		  at: aMomentOrNil
		  range: (self rangeAt: aMomentOrNil)
		  value: (timeline states valueAt: aSubject place time: aTime + 1 ifUnknown: [ StliveUnknown text: 'unknown' ])
		  time: (aMomentOrNil ifNil: [ aTime + 1 ] ifNotNil: [ aMomentOrNil time ])
]

{ #category : 'private' }
StliveHistoryCommand >> changeAt: aTime in: aMomentOrNil of: aSubject [

	^ StliveCause
		  kind: ((self is: aMomentOrNil makingOf: aSubject value) ifTrue: [ #made ] ifFalse: [ #changed ])
		  at: aMomentOrNil
		  range: (self rangeAt: aMomentOrNil)
		  value: aSubject value
		  time: (aMomentOrNil ifNil: [ aTime + 1 ] ifNotNil: [ aMomentOrNil time ])
]

{ #category : 'private' }
StliveHistoryCommand >> continues: aMomentOrNil with: aTime [
	"Whether the change at aTime is part of the same send, or of the same doings of unrecorded code."

	| isSame |
	isSame := latest notNil and: [
		          aMomentOrNil
			          ifNil: [ (timeline writerAt: aTime) isNil and: [ self hasNoCallFrom: aTime to: latest ] ]
			          ifNotNil: [ aMomentOrNil id ~= latest and: [ (self hasNoCallFrom: aTime to: latest) or: [ (timeline momentAt: aTime) ifNil: [ false ] ifNotNil: [ :other | other id = aMomentOrNil id ] ] ] ] ].
	latest := aTime.
	^ isSame
]

{ #category : 'executing' }
StliveHistoryCommand >> execute [

	| subject assignments times found wanted printer previous page |
	subject := self subject.
	assignments := Set new.
	subject place ifNotNil: [ :place | timeline states changesOf: place before: subject time downTo: 1 do: [ :time | assignments add: time ] ].
	times := assignments asOrderedCollection.
	(timeline states objects isConstant: subject value) ifFalse: [
		(timeline states partsOf: subject value) do: [ :part |
			(timeline states timesOfChangesOf: part) do: [ :time | time < subject time ifTrue: [ times add: time ] ] ] ].
	wanted := (self at: 'offset') + (self at: 'limit').
	found := OrderedCollection new.
	(times asArray sort: [ :a :b | a >= b ]) detect: [ :time |
		(self continues: previous with: time) ifFalse: [
			previous := timeline momentAt: time.
			found add: ((assignments includes: time) ifTrue: [ self assignmentAt: time in: previous of: subject ] ifFalse: [ self changeAt: time in: previous of: subject ]) ].
		found size > wanted ] ifNone: [  ].
	printer := self printer.
	page := found asArray copyFrom: ((self at: 'offset') min: found size) + 1 to: (wanted min: found size).
	^ {
		  'value' -> (printer print: subject value at: subject time).
		  'changes' -> (page collect: [ :each | each asJsonWith: printer ]).
		  'more' -> (found size > wanted).
		  'record' -> timeline asJson } asDictionary
]

{ #category : 'private' }
StliveHistoryCommand >> hasNoCallFrom: aTime to: aLaterTime [

	timeline log from: aTime upTo: aLaterTime do: [ :time :site :subject :value | (site class == SmallInteger or: [ site isChange and: [ site code isNil ] ]) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'private' }
StliveHistoryCommand >> is: aMomentOrNil makingOf: anObject [
	"Whether a class has just answered it."

	| send |
	(aMomentOrNil notNil and: [ (timeline log valueAt: aMomentOrNil id) == anObject ]) ifFalse: [ ^ false ].
	send := (StliveSend at: aMomentOrNil in: timeline) ifNil: [ ^ false ].
	^ (StliveExecution current classOf: (send valueOf: send node receiver ifUnknown: [ nil ])) isMeta
]

{ #category : 'private' }
StliveHistoryCommand >> rangeAt: aMomentOrNil [
	"Of the whole assignment or send."

	| node |
	aMomentOrNil ifNil: [ ^ nil ].
	node := ((timeline log siteAt: aMomentOrNil id) class ~~ SmallInteger and: [ (timeline log siteAt: aMomentOrNil id) kind == #result ])
		        ifTrue: [ aMomentOrNil code syntax sendAt: aMomentOrNil range ]
		        ifFalse: [ aMomentOrNil code syntax innermostAt: aMomentOrNil range first suchThat: [ :each | each kind == #assignment ] ].
	^ node ifNotNil: [ node range ]
]
