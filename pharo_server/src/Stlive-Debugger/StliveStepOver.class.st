"
I go to the next statement of this activation of a method, wherever its blocks are called from; after the last one, to the caller.
"
Class {
	#name : 'StliveStepOver',
	#superclass : 'StliveStepper',
	#instVars : [
		'home',
		'original'
	],
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'testing' }
StliveStepOver >> isNeeded [

	^ true
]

{ #category : 'traps' }
StliveStepOver >> methodsToTrap [

	^ super methodsToTrap copyWith: focus compiledCode method
]

{ #category : 'traps' }
StliveStepOver >> onlyHome [

	^ missed isEmpty ifTrue: [ home ]
]

{ #category : 'starting' }
StliveStepOver >> startIn: aContext [

	super startIn: aContext.
	home := aContext home.
	original := StliveCompiler current originalOf: aContext compiledCode method.
	self noteCallersOf: ((StliveStack from: aContext detectContext: [ :each | each == home ]) ifNil: [ aContext ])
]

{ #category : 'testing' }
StliveStepOver >> stepsThrough: aContext [
	"With breakpoints, a block and its home may run two compilations of one method."

	^ aContext == focus or: [ (StliveCompiler current originalOf: aContext compiledCode method) == original and: [ aContext home == home ] ]
]
