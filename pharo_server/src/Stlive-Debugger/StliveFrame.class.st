"
I am one context of a stop. I am stale once the source of my method has changed, or the slots of its class.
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
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'instance creation' }
StliveFrame class >> on: aContext index: anInteger in: aStop [

	^ self new setContext: aContext index: anInteger stop: aStop
]

{ #category : 'describing' }
StliveFrame >> asJson [

	| code range |
	code := StliveCode on: self method.
	range := code asWritten: (stop rangeOf: context).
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

{ #category : 'restarting' }
StliveFrame >> currentMethodToRestart [

	| current |
	current := self currentMethod ifNil: [
		           StliveError code: 'not_found' message: self label , ' has been removed. Restart its caller.' ].
	(self platform isPrimitive: current) ifTrue: [
		StliveError code: 'unsupported' message: self label , ' is a primitive. Restart its caller.' ].
	^ current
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
StliveFrame >> platform [

	^ stop control platform
]

{ #category : 'accessing' }
StliveFrame >> ref [

	^ ref ifNil: [ ref := stop add: self ]
]

{ #category : 'restarting' }
StliveFrame >> restartableHome [
	"A block cannot move to new code on its own: its method starts again."

	| home |
	context isBlockContext ifFalse: [ ^ context ].
	home := context home.
	^ (StliveStop from: context detectContext: [ :each | each == home ]) ifNil: [
		  StliveError
			  code: 'home_returned'
			  message: self label , ' cannot be restarted: the method that made this block has returned, or runs in another process. Restart a frame further down, or rerun.' ]
]

{ #category : 'accessing' }
StliveFrame >> scopes [

	^ scopes ifNil: [
		  scopes := {
			            'locals' -> (stop add: (StliveLocalsView on: self)).
			            'receiver' -> (stop add: (StliveReceiverView on: self)) } asDictionary ]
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
	self platform connectToHome: aContext
]

{ #category : 'accessing' }
StliveFrame >> staleness [

	| current |
	(stop control hasReshaped: self method) ifTrue: [ ^ 'layout' ].
	current := self currentMethod.
	^ (current == self method or: [ current notNil and: [ current sourceCode = self method sourceCode ] ]) ifFalse: [ 'source' ]
]

{ #category : 'accessing' }
StliveFrame >> stop [

	^ stop
]
