"
I press a button by its label: in the named window, or else in the frontmost one that has it.
"
Class {
	#name : 'StlivePress',
	#superclass : 'StliveOperation',
	#instVars : [
		'button'
	],
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'accessing' }
StlivePress class >> kind [

	^ 'ui.press'
]

{ #category : 'private' }
StlivePress >> candidates [

	^ (self at: 'window')
		  ifNil: [ StliveWindows current windows ]
		  ifNotNil: [ :name | { StliveWindows current windowNamed: name } ]
]

{ #category : 'private' }
StlivePress >> findButton [

	| label all found |
	label := self at: 'label'.
	all := self candidates flatCollect: [ :each | each buttons ] as: Array.
	found := all detect: [ :each | each label = label ] ifNone: [
		         StliveError code: 'not_found' message: 'No button is labelled ' , label printString , '. `stlive ui windows` lists them.' ].
	found isEnabled ifFalse: [ StliveError code: 'disabled' message: 'The button ' , label printString , ' is disabled, so it was not pressed.' ].
	^ found
]

{ #category : 'running' }
StlivePress >> prepare [

	button := StliveWindows current lookAt: [ self findButton ]
]

{ #category : 'running' }
StlivePress >> title [

	^ 'press ' , (self at: 'label')
]

{ #category : 'running' }
StlivePress >> value [

	StliveWindows current asUiProcessDo: [ button press ].
	^ nil
]
