"
I am in a method of a class or trait: at a position in a given source or, without one, at the first statement. Once placed, I follow my statement through later versions of the method.
"
Class {
	#name : 'StliveMethodBreakpoint',
	#superclass : 'StliveStatementBreakpoint',
	#instVars : [
		'lastRange'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'placing' }
StliveMethodBreakpoint >> absenceFrom: aClass [

	^ (aClass lookupSelector: (self at: 'selector') asSymbol)
		  ifNil: [ 'The image has no method ' , self label , '.' ]
		  ifNotNil: [ :inherited | self label , ' is inherited. Set the breakpoint in ' , inherited methodClass name , '.' ]
]

{ #category : 'describing' }
StliveMethodBreakpoint >> asJson [

	| json |
	json := super asJson.
	(probe notNil and: [ StliveBreakpoints current isMissedByRunningFrame: self ]) ifTrue: [
		json at: 'message' put: self label , ' is running now, and that call will not stop here unless it is paused first. Later calls will.' ].
	^ json
]

{ #category : 'placing' }
StliveMethodBreakpoint >> debuggerClasses [

	^ #( #Context #Process #ProcessorScheduler #Semaphore #BlockClosure #ProcessSpecificVariable #ProcessLocalVariable )
]

{ #category : 'placing' }
StliveMethodBreakpoint >> follow: aRange into: aMethod [
	"The same statement if it is still there, else the one that took its place."

	| new text statements same |
	new := aMethod sourceCode.
	text := source copyFrom: aRange first to: aRange last.
	statements := self platform statementsIn: aMethod.
	same := statements select: [ :each | (new copyFrom: each first to: each last) = text ].
	^ self nearest: (self shift: aRange into: new) among: (same ifEmpty: [ statements ])
]

{ #category : 'accessing' }
StliveMethodBreakpoint >> label [

	^ (self at: 'class_name') , ((self at: 'class_side') == true ifTrue: [ ' class>>#' ] ifFalse: [ '>>#' ]) , (self at: 'selector')
]

{ #category : 'placing' }
StliveMethodBreakpoint >> obstacleIn: aMethod [

	(self platform isPrimitive: aMethod) ifTrue: [ ^ self label , ' is a primitive, which the virtual machine runs.' ].
	((StliveOrigins current isServer: aMethod) or: [
		 (self debuggerClasses includes: aMethod methodClass instanceSide name) and: [
			 (StliveOrigins current isApplication: aMethod) not ] ]) ifTrue: [
		^ self label , ' is part of what stops and resumes processes, so it cannot be stopped in.' ].
	^ nil
]

{ #category : 'placing' }
StliveMethodBreakpoint >> place: aRange in: aMethod [

	super place: aRange in: aMethod.
	lastRange := aRange
]

{ #category : 'placing' }
StliveMethodBreakpoint >> placeIn: aMethod [

	| wanted |
	wanted := self at: 'source'.
	(wanted isNil or: [ wanted = aMethod sourceCode ]) ifTrue: [ ^ self placeAt: (self at: 'position') in: aMethod ].
	lastRange ifNil: [
		^ self fail: 'The image runs another version of ' , self label , ' than the file holds. The breakpoint is set as soon as they agree.' ].
	self place: (self follow: lastRange into: aMethod) in: aMethod
]

{ #category : 'placing' }
StliveMethodBreakpoint >> resolve [

	| class method |
	class := Smalltalk globals at: (self at: 'class_name') asSymbol ifAbsent: [ nil ].
	class isBehavior ifFalse: [ ^ self fail: 'The image has no class ' , (self at: 'class_name') , '.' ].
	(self at: 'class_side') == true ifTrue: [ class := class classSide ].
	method := class compiledMethodAt: (self at: 'selector') asSymbol ifAbsent: [ ^ self fail: (self absenceFrom: class) ].
	(self obstacleIn: method) ifNotNil: [ :obstacle | ^ self fail: obstacle ].
	(probe notNil and: [ source = method sourceCode ]) ifFalse: [ self placeIn: method ].
	^ probe ifNil: [ #(  ) ] ifNotNil: [ self platform copiesOf: method ]
]

{ #category : 'placing' }
StliveMethodBreakpoint >> shift: aRange into: newSource [
	"If all that follows the statement's first line is unchanged, the edit came before or on that line."

	| lineEnd tail |
	(newSource beginsWith: (source first: aRange first)) ifTrue: [ ^ aRange first ].
	lineEnd := source indexOf: Character cr startingAt: aRange first.
	tail := lineEnd = 0 ifTrue: [ '' ] ifFalse: [ source allButFirst: lineEnd - 1 ].
	(tail isEmpty or: [ newSource endsWith: tail ]) ifFalse: [ ^ aRange first ].
	^ (newSource copyFrom: 1 to: newSource size - tail size) lastIndexOf: Character cr
]
