"
I am one context of a stop. I am stale once the source of my method has changed.
"
Class {
	#name : 'StliveFrame',
	#superclass : 'Object',
	#instVars : [
		'context',
		'index',
		'stop',
		'ref',
		'scopes'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'instance creation' }
StliveFrame class >> on: aContext index: anInteger in: aStop [

	^ self new setContext: aContext index: anInteger stop: aStop
]

{ #category : 'describing' }
StliveFrame >> asJson [

	| code range |
	code := StliveCode on: self method.
	range := code asWritten: self range.
	^ Dictionary new
		  at: 'ref' put: self ref;
		  at: 'index' put: index;
		  at: 'label' put: self label;
		  at: 'origin' put: (self isApplication ifTrue: [ 'application' ] ifFalse: [ 'framework' ]);
		  at: 'stale' put: self staleness;
		  at: 'code' put: code asJson;
		  at: 'start' put: range first;
		  at: 'stop' put: range last;
		  yourself
]

{ #category : 'accessing' }
StliveFrame >> context [

	^ context
]

{ #category : 'accessing' }
StliveFrame >> currentMethod [

	^ self method isDoIt ifTrue: [ self method ] ifFalse: [ self method methodClass lookupSelector: self method selector ]
]

{ #category : 'accessing' }
StliveFrame >> index [

	^ index
]

{ #category : 'testing' }
StliveFrame >> isApplication [

	^ StliveOrigins current isApplication: self method
]

{ #category : 'accessing' }
StliveFrame >> label [

	| name |
	name := self method isDoIt ifTrue: [ 'DoIt' ] ifFalse: [ self method methodClass name , '>>#' , self method selector ].
	^ context isBlockContext ifTrue: [ '[] in ' , name ] ifFalse: [ name ]
]

{ #category : 'accessing' }
StliveFrame >> method [

	^ context compiledCode method
]

{ #category : 'accessing' }
StliveFrame >> pastScope [
	"What evaluates code in me, if I am a frame of the past."

	^ nil
]

{ #category : 'accessing' }
StliveFrame >> range [

	^ stop rangeOf: context
]

{ #category : 'accessing' }
StliveFrame >> receiver [

	^ context receiver
]

{ #category : 'accessing' }
StliveFrame >> ref [

	^ ref ifNil: [ ref := stop add: self ]
]

{ #category : 'accessing' }
StliveFrame >> session [

	^ stop control session
]

{ #category : 'initialization' }
StliveFrame >> setContext: aContext index: anInteger stop: aStop [

	context := aContext.
	index := anInteger.
	stop := aStop.
	StliveExecution current connectToHome: aContext
]

{ #category : 'accessing' }
StliveFrame >> staleness [

	| current |
	current := self currentMethod.
	^ (current == self method or: [ current notNil and: [ current sourceCode = self method sourceCode ] ]) ifFalse: [ 'source' ]
]

{ #category : 'accessing' }
StliveFrame >> stop [

	^ stop
]
