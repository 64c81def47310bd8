"
I hit my probe after each change to one object, in the nearest frame of the application.

One message to a collection makes many writes, between which it is not whole. So I wait until the library's method has returned, on the stack between it and its caller.
"
Class {
	#name : 'StliveObjectWatch',
	#superclass : 'Object',
	#instVars : [
		'parts',
		'probe',
		'hitFrame'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'instance creation' }
StliveObjectWatch class >> on: anObject probe: aProbe [

	^ self new setParts: (StliveObjectParts of: anObject for: StliveObjectWatches current) probe: aProbe
]

{ #category : 'reporting' }
StliveObjectWatch >> changedBy: aContext [

	| mustWait |
	mustWait := StliveRole busyDuring: [
		            (self operationAround: aContext)
			            ifNil: [ false ]
			            ifNotNil: [ :operation |
				            (self isBeneath: operation) ifFalse: [ self waitBeneath: operation ].
				            true ] ].
	mustWait ifFalse: [ self hitAround: aContext ]
]

{ #category : 'private' }
StliveObjectWatch >> hitAround: aContext [

	| frame |
	frame := StliveRole busyDuring: [
		         (Processor activeProcess isTerminating or: [ StliveExecution current holdsSystemLock: aContext ]) ifFalse: [
			         (StliveStack from: aContext detectContext: [ :each | self isApplication: each ]) ifNil: [
				         StliveStack from: aContext detectContext: [ :each | (StliveOrigins current isHidden: each) not ] ] ] ].
	hitFrame := frame ifNil: [ ^ self ].
	probe hitIn: frame.
	hitFrame == frame ifTrue: [ hitFrame := nil ]
]

{ #category : 'private' }
StliveObjectWatch >> isApplication: aContext [

	^ StliveOrigins current isApplication: aContext compiledCode method
]

{ #category : 'private' }
StliveObjectWatch >> isBeneath: aContext [
	"Other watches may wait there too."

	^ (StliveStack from: aContext sender detectContext: [ :each | each receiver == self or: [ (StliveOrigins current isHidden: each) not ] ])
		  ifNil: [ false ]
		  ifNotNil: [ :found | found receiver == self ]
]

{ #category : 'testing' }
StliveObjectWatch >> isHittingIn: aContext [

	^ hitFrame == aContext
]

{ #category : 'private' }
StliveObjectWatch >> operationAround: aContext [
	"The outermost frame of the collection's own in the library call that aContext is part of, or nil."

	| operation |
	parts isCollection ifFalse: [ ^ nil ].
	StliveStack from: aContext detectContext: [ :each |
		(self isApplication: each) or: [
			(each receiver == parts root and: [ each sender notNil ]) ifTrue: [ operation := each ].
			false ] ].
	^ operation
]

{ #category : 'accessing' }
StliveObjectWatch >> parts [

	^ parts
]

{ #category : 'accessing' }
StliveObjectWatch >> probe [

	^ probe
]

{ #category : 'initialization' }
StliveObjectWatch >> setParts: someParts probe: aProbe [

	parts := someParts.
	probe := aProbe
]

{ #category : 'private' }
StliveObjectWatch >> waitBeneath: anOperation [
	"Returns twice: at once to my caller, and with anOperation's value to the caller of that."

	| back caller value |
	back := [ nil ] asContextWithSender: thisContext sender.
	caller := anOperation sender.
	thisContext privSender: caller.
	value := [
	         anOperation privSender: thisContext.
	         StliveExecution current continueIn: back ] ifCurtailed: [ self hitAround: caller ].
	self hitAround: caller.
	^ value
]
