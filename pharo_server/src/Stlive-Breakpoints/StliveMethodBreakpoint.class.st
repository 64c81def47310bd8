"
I am in a method of a class or trait: at a position in a given source or, without one, at the first statement. Once placed, I follow my statement through later versions of the method.

A source that is unsaved may never reach the image as it is. Its statement is looked for in the next version that does.
"
Class {
	#name : 'StliveMethodBreakpoint',
	#superclass : 'StliveStatementBreakpoint',
	#instVars : [
		'lastRange',
		'traitCopy',
		'sourceBeforeSave'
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

{ #category : 'hitting' }
StliveMethodBreakpoint >> appliesTo: aRunOrNil in: aContext [
	"The users of a trait share its probes."

	^ (super appliesTo: aRunOrNil in: aContext) and: [ traitCopy isNil or: [
		  aContext compiledCode method methodClass == traitCopy methodClass and: [ aContext compiledCode method selector == traitCopy selector ] ] ]
]

{ #category : 'placing' }
StliveMethodBreakpoint >> debuggerClasses [

	^ #( #Context #Process #ProcessorScheduler #Semaphore #BlockClosure #ProcessSpecificVariable #ProcessLocalVariable )
]

{ #category : 'placing' }
StliveMethodBreakpoint >> findMethodIfAbsent: aBlock [
	"aBlock gets the reason."

	| class |
	class := Smalltalk globals at: (self at: 'class_name') asSymbol ifAbsent: [ nil ].
	class isBehavior ifFalse: [ ^ aBlock value: 'The image has no class ' , (self at: 'class_name') , '.' ].
	(self at: 'class_side') == true ifTrue: [ class := class classSide ].
	^ class compiledMethodAt: (self at: 'selector') asSymbol ifAbsent: [ aBlock value: (self absenceFrom: class) ]
]

{ #category : 'accessing' }
StliveMethodBreakpoint >> label [

	^ (self at: 'class_name') , ((self at: 'class_side') == true ifTrue: [ ' class>>#' ] ifFalse: [ '>>#' ]) , (self at: 'selector')
]

{ #category : 'placing' }
StliveMethodBreakpoint >> obstacleIn: aMethod [

	(StliveCompiler current isPrimitive: aMethod) ifTrue: [ ^ self label , ' is a primitive, which the virtual machine runs.' ].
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
	(wanted isNil or: [ wanted = aMethod sourceCode ]) ifTrue: [
		sourceBeforeSave := nil.
		^ self placeAt: (self at: 'position') in: aMethod ].
	sourceBeforeSave ifNotNil: [ ^ self placeUnsavedIn: aMethod ].
	lastRange ifNil: [
		^ self fail: 'The image runs another version of ' , self label , ' than the file holds. The breakpoint is set as soon as they agree.' ].
	self place: (self follow: lastRange into: aMethod) in: aMethod
]

{ #category : 'placing' }
StliveMethodBreakpoint >> placeUnsavedIn: aMethod [
	"Until the save, only if the edit has neither written this statement nor another like it."

	| text count |
	source := self at: 'source'.
	text := source copyFrom: self askedRange first to: self askedRange last.
	count := [ :each | (each copyReplaceAll: text with: text , ' ') size - each size ].
	aMethod sourceCode = sourceBeforeSave
		ifFalse: [ sourceBeforeSave := nil ]
		ifTrue: [
			((count value: source) = (count value: sourceBeforeSave) and: [
				 (StliveCompiler current statementsIn: aMethod) anySatisfy: [ :each | (sourceBeforeSave copyFrom: each first to: each last) = text ] ])
				ifFalse: [ ^ self fail: 'This statement is not saved yet. The breakpoint is set as soon as it is.' ] ].
	self place: (self follow: self askedRange into: aMethod) in: aMethod
]

{ #category : 'placing' }
StliveMethodBreakpoint >> resolve [

	| method written |
	method := self findMethodIfAbsent: [ :why | ^ self fail: why ].
	(self obstacleIn: method) ifNotNil: [ :obstacle | ^ self fail: obstacle ].
	written := (StliveCode on: method) written.
	traitCopy := written == method ifFalse: [ method ].
	(probe notNil and: [ source = written sourceCode ]) ifFalse: [ self placeIn: written ].
	^ probe ifNil: [ #(  ) ] ifNotNil: [ StliveCompiler current copiesOf: method ]
]

{ #category : 'initialization' }
StliveMethodBreakpoint >> setSpec: aDictionary id: anInteger owner: anOwner [

	super setSpec: aDictionary id: anInteger owner: anOwner.
	(self at: 'unsaved_end') ifNotNil: [
		sourceBeforeSave := (self findMethodIfAbsent: [ :why | nil ]) ifNil: [ '' ] ifNotNil: [ :method | (StliveCode on: method) written sourceCode ] ]
]
