"
I go to the next statement that the user can see, in any method. With a target, the sends before that one are stepped over.

Library code is simulated too, since it may call the user's, but only for a moment: after that I step over it.
"
Class {
	#name : 'StliveStepIn',
	#superclass : 'StliveStepper',
	#instVars : [
		'targetPc',
		'isInside',
		'deadline',
		'count'
	],
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'simulating' }
StliveStepIn >> check: aContext with: aCodeMap [

	super check: aContext with: aCodeMap.
	(aContext == focus and: [ aContext pc = targetPc value ]) ifTrue: [ isInside := true ]
]

{ #category : 'testing' }
StliveStepIn >> enters: aQuickMethod from: aContext [

	^ isInside and: [ justMyCode not or: [ origins isApplication: aQuickMethod ] ]
]

{ #category : 'testing' }
StliveStepIn >> follows: aContext [

	^ (super follows: aContext) or: [ isInside and: [ deadline notNil and: [ StliveSensitiveFrames canSimulate: aContext ] ] ]
]

{ #category : 'testing' }
StliveStepIn >> isNeeded [

	^ true
]

{ #category : 'simulating' }
StliveStepIn >> keepsSimulating [

	((count := count + 1) \\ 64 = 0 and: [ deadline notNil and: [ Time millisecondClockValue > deadline ] ]) ifFalse: [ ^ super keepsSimulating ].
	deadline := nil.
	^ false
]

{ #category : 'traps' }
StliveStepIn >> methodsToTrap [

	^ super methodsToTrap copyWith: focus compiledCode method
]

{ #category : 'starting' }
StliveStepIn >> startIn: aContext [

	super startIn: aContext.
	self noteCallersOf: aContext.
	isInside := targetPc isNil.
	isInside ifFalse: [ targetPc := StliveExecution current track: targetPc in: aContext ].
	count := 0.
	deadline := Time millisecondClockValue + 500
]

{ #category : 'testing' }
StliveStepIn >> stepsThrough: aContext [

	^ aContext == focus or: [ isInside and: [ self isVisible: aContext ] ]
]

{ #category : 'initialization' }
StliveStepIn >> targetPc: aPcOrNil [

	targetPc := aPcOrNil
]
