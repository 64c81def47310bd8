"
I am the mark of a library method through which code looks at other code, or at a file. I note what it looked at. My kind is one of:

	code, subclasses          of the class that is noted
	globals, notUnderstood    nothing is noted
	read, write, probe        the file or folder whose path is noted; a probe asks only whether it is there
"
Class {
	#name : 'StliveLookMark',
	#superclass : 'StliveMark',
	#instVars : [
		'kind',
		'marks',
		'seen',
		'recent',
		'count'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveLookMark class >> on: aMethod kind: aSymbol in: aMarks [

	^ (self on: aMethod) setKind: aSymbol marks: aMarks
]

{ #category : 'hitting' }
StliveLookMark >> addTo: aTrace [

	| link |
	kind == #globals ifTrue: [ ^ aTrace noteGlobals ].
	kind == #notUnderstood ifTrue: [ ^ aTrace addNamed: 'not understood' ].
	count > self limit ifTrue: [ aTrace addNamed: 'anything' ].
	link := seen.
	[ link isNil ] whileFalse: [
		aTrace note: (link at: 2) as: (link at: 1).
		link := link at: 3 ].
	self forget
]

{ #category : 'hitting' }
StliveLookMark >> forget [

	seen ifNil: [ ^ self ].
	seen := nil.
	count := 0.
	recent atAllPut: nil
]

{ #category : 'hitting' }
StliveLookMark >> joinLog: anArray [

	super joinLog: anArray.
	self forget
]

{ #category : 'accessing' }
StliveLookMark >> kind [

	^ kind
]

{ #category : 'accessing' }
StliveLookMark >> limit [

	^ 20000
]

{ #category : 'hitting' }
StliveLookMark >> note: anObject [

	self note: anObject as: kind
]

{ #category : 'hitting' }
StliveLookMark >> note: anObject as: aKind [
	"A class is seldom noted twice, so that a loop does not fill the list."

	| index |
	super value: anObject.
	(aKind == #globals or: [ aKind == #notUnderstood ]) ifTrue: [ ^ self ].
	(aKind == #code or: [ aKind == #subclasses ]) ifTrue: [
		index := anObject basicIdentityHash \\ 64 + 1.
		(recent at: index) == anObject ifTrue: [ ^ self ].
		recent at: index put: anObject ].
	(count := count + 1) <= self limit ifTrue: [ seen := { aKind. anObject. seen } ]
]

{ #category : 'initialization' }
StliveLookMark >> setKind: aSymbol marks: aMarks [

	kind := aSymbol.
	marks := aMarks.
	recent := Array new: 64.
	count := 0
]

{ #category : 'hitting' }
StliveLookMark >> value: aReceiver [

	marks isUsersCall ifTrue: [ self note: aReceiver ]
]
