"
I search the contexts of a process, and hold the limits that keep a search short: a stack may have a million frames.
"
Class {
	#name : 'StliveStack',
	#superclass : 'Object',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveStack class >> depthLimit [
	"Frames, beyond which recursion counts as endless."

	^ 200000
]

{ #category : 'searching' }
StliveStack class >> from: aContext detectContext: aBlock [

	| context |
	context := aContext.
	1 to: self searchDepth do: [ :ignored |
		context ifNil: [ ^ nil ].
		(aBlock value: context) ifTrue: [ ^ context ].
		context := context sender ].
	^ nil
]

{ #category : 'searching' }
StliveStack class >> from: aContext detectUnwindContext: aBlock [
	"Far quicker than looking at every context, and so it reaches further."

	| context |
	context := aContext isUnwindContext ifTrue: [ aContext ] ifFalse: [ aContext findNextUnwindContextUpTo: nil ].
	1 to: self searchDepth do: [ :ignored |
		context ifNil: [ ^ nil ].
		(context sender notNil and: [ aBlock value: context ]) ifTrue: [ ^ context ].
		context := context findNextUnwindContextUpTo: nil ].
	^ nil
]

{ #category : 'searching' }
StliveStack class >> searchDepth [
	"How far down anything is looked for."

	^ 1000
]
