"
I am the call that compiled code makes at one place. Which breakpoints are there is looked up by my key, so I can stay in a running frame after they have changed or gone.

I may be hit from anywhere, also from the library code that deciding about a hit uses, so I first rule out re-entry, and then the server. A false condition in a loop comes through here at each turn, so I keep what I look up.
"
Class {
	#name : 'StliveProbe',
	#superclass : 'StliveHook',
	#instVars : [
		'key',
		'range',
		'slotName',
		'checking',
		'server',
		'service',
		'roleKey',
		'runKey',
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
	StliveServer isServing ifFalse: [ ^ checking := nil ].
	server == StliveServer current ifFalse: [ self joinServer ifFalse: [ ^ checking := nil ] ].
	(process psValueAt: roleKey) ifNotNil: [ ^ checking := nil ].
	stop := [
	        process psValueAt: roleKey put: #busy.
	        checking := nil.
	        service stopFor: self in: aContext of: (process psValueAt: runKey) ] ifCurtailed: [ self leaveServerIn: process ].
	stop ifNotNil: [ ^ stop control suspendHereAt: stop ].
	self leaveServerIn: process
]

{ #category : 'private' }
StliveProbe >> joinServer [
	"Answer false in server code. The lookups run as server code, since the library's methods may have breakpoints."

	StliveRole value ifNotNil: [ ^ false ].
	StliveRole busyDuring: [
		roleKey := StliveExecution current keyOf: StliveRole.
		runKey := StliveExecution current keyOf: StliveCurrentRun.
		service := StliveBreakpoints current.
		server := service server ].
	^ true
]

{ #category : 'accessing' }
StliveProbe >> key [

	^ key
]

{ #category : 'private' }
StliveProbe >> leaveServerIn: aProcess [

	checking := aProcess.
	aProcess psValueAt: roleKey put: nil.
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
