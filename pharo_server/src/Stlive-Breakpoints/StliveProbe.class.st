"
I am the call that compiled code makes at one place. I hold only a key: which breakpoints are there is looked up at each hit, so I can stay in a running frame after they have changed or gone.

I may be hit from anywhere, also from the library code that deciding about a hit uses, so I first rule out re-entry, and then the server.
"
Class {
	#name : 'StliveProbe',
	#superclass : 'StliveHook',
	#instVars : [
		'key',
		'range',
		'slotName',
		'checking',
		'table',
		'breakpoints'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'instance creation' }
StliveProbe class >> key: aString range: anInterval [

	^ self new setKey: aString range: anInterval slotName: nil
]

{ #category : 'instance creation' }
StliveProbe class >> slotName: aString [

	^ self new setKey: 'slot ' , aString range: nil slotName: aString
]

{ #category : 'comparing' }
StliveProbe >> = anObject [

	^ self class == anObject class and: [ key = anObject key ]
]

{ #category : 'probing' }
StliveProbe >> breakpointsIn: breakpointsByKey [
	"That table is replaced, never changed."

	| found |
	table == breakpointsByKey ifTrue: [ ^ breakpoints ].
	found := breakpointsByKey at: key ifAbsent: [ #(  ) ].
	breakpoints := found.
	table := breakpointsByKey.
	^ found
]

{ #category : 'comparing' }
StliveProbe >> hash [

	^ key hash
]

{ #category : 'probing' }
StliveProbe >> hitIn: aContext [

	| process stop |
	process := Processor activeProcess.
	checking == process ifTrue: [ ^ self ].
	checking := process.
	(StliveRole value notNil or: [ StliveServer isServing not ]) ifTrue: [ ^ checking := nil ].
	stop := [
	        StliveRole value: #busy.
	        checking := nil.
	        StliveBreakpoints current stopFor: self in: aContext ] ifCurtailed: [ self leaveServerIn: process ].
	stop ifNotNil: [ ^ stop control suspendHereAt: stop ].
	self leaveServerIn: process
]

{ #category : 'accessing' }
StliveProbe >> key [

	^ key
]

{ #category : 'private' }
StliveProbe >> leaveServerIn: aProcess [

	checking := aProcess.
	StliveRole value: nil.
	checking := nil
]

{ #category : 'accessing' }
StliveProbe >> range [

	^ range
]

{ #category : 'initialization' }
StliveProbe >> setKey: aString range: anInterval slotName: aSlotName [

	key := aString.
	range := anInterval.
	slotName := aSlotName
]

{ #category : 'accessing' }
StliveProbe >> slotName [

	^ slotName
]
