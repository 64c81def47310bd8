"
I am one call of a method or block of the application, as a record knows it. My caller is the nearest such call below me, and callerSite was its latest site when I began.

Where a runtime's frames do not outlive their return, my elements are a copy of the frame's temporaries. Assignments to them are changes like any other.
"
Class {
	#name : 'StliveActivation',
	#superclass : 'Object',
	#type : 'variable',
	#instVars : [
		'context',
		'receiver',
		'code',
		'thread',
		'log',
		'caller',
		'callerSite',
		'site',
		'enteredAt',
		'exitedAt',
		'depth'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'recording' }
StliveActivation >> assign: aSite value: aValue [

	| index old |
	index := aSite index.
	old := self at: index.
	log note: aSite of: self value: old.
	self at: index put: aValue
]

{ #category : 'accessing' }
StliveActivation >> caller [

	^ caller
]

{ #category : 'accessing' }
StliveActivation >> callerSite [

	^ callerSite
]

{ #category : 'accessing' }
StliveActivation >> code [

	^ code
]

{ #category : 'accessing' }
StliveActivation >> context [
	"nil after my return, unless a block needs it to find its home."

	^ context
]

{ #category : 'accessing' }
StliveActivation >> depth [
	"How many methods are on the stack with me. Blocks do not count."

	| pending each |
	pending := OrderedCollection new.
	each := self.
	[ each isNil or: [ each knownDepth notNil ] ] whileFalse: [ each := (pending addLast: each) caller ].
	pending reverseDo: [ :activation | activation findDepth ].
	^ depth
]

{ #category : 'accessing' }
StliveActivation >> endIn: aLog [
	"A time from which on aLog has no event of mine. A debugger can restart a frame that a block has begun to leave."

	^ (exitedAt notNil and: [ site kind == #return and: [ context isNil or: [ context sender isNil ] ] ])
		  ifTrue: [ exitedAt + 1 ]
		  ifFalse: [ aLog end ]
]

{ #category : 'recording' }
StliveActivation >> enter: aSite in: aContext on: aReceiver thread: aThread caller: anActivationOrNil [

	context := aContext.
	receiver := aReceiver.
	site := aSite.
	code := aSite code.
	thread := aThread.
	log := aThread log.
	anActivationOrNil ifNotNil: [
		caller := anActivationOrNil.
		callerSite := anActivationOrNil site ].
	aThread top: self.
	enteredAt := log note: aSite of: self value: nil
]

{ #category : 'accessing' }
StliveActivation >> enteredAt [

	^ enteredAt
]

{ #category : 'accessing' }
StliveActivation >> exitedAt [
	"The time of the #return or #leave that ended me. nil if I still run, or an exception or the library unwound me."

	^ exitedAt
]

{ #category : 'accessing' }
StliveActivation >> exitedAt: aTime [

	exitedAt := aTime
]

{ #category : 'private' }
StliveActivation >> findDepth [

	depth := (caller ifNil: [ 0 ] ifNotNil: [ caller knownDepth ]) + (code isBlock ifTrue: [ 0 ] ifFalse: [ 1 ])
]

{ #category : 'private' }
StliveActivation >> knownDepth [

	^ depth
]

{ #category : 'recording' }
StliveActivation >> moveTo: aSite [
	"Answer the log for its event. This method needs no frame."

	site := aSite.
	^ log
]

{ #category : 'accessing' }
StliveActivation >> process [

	^ thread process
]

{ #category : 'accessing' }
StliveActivation >> receiver [

	^ receiver
]

{ #category : 'recording' }
StliveActivation >> return: aSite value: aValue [
	"Answer my caller."

	site := aSite.
	exitedAt := log note: aSite of: self value: aValue.
	thread top: caller.
	code keepsContexts ifFalse: [ context := nil ].
	^ caller
]

{ #category : 'accessing' }
StliveActivation >> site [
	"My latest."

	^ site
]

{ #category : 'accessing' }
StliveActivation >> thread [

	^ thread
]
