"
I show a session at a moment of its record, at the previous breakpoint there, or in the present.
"
Class {
	#name : 'StliveGoToCommand',
	#superclass : 'StliveExecutionCommand',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'accessing' }
StliveGoToCommand class >> op [

	^ 'go_to'
]

{ #category : 'executing' }
StliveGoToCommand >> execute [

	(self flag: 'previous_breakpoint') ifTrue: [ ^ self travel: self namedSession by: #reverse ].
	^ self travel: self namedSession with: [ :each | each goTo: (self optional: 'moment') ]
]

{ #category : 'accessing' }
StliveGoToCommand >> mode [

	^ 'step'
]
