"
I press a button, by its label or else by its name.
"
Class {
	#name : 'StlivePress',
	#superclass : 'StliveGesture',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'accessing' }
StlivePress class >> kind [

	^ 'ui.press'
]

{ #category : 'running' }
StlivePress >> findAction [

	| label found |
	label := self at: 'label'.
	found := self firstFound: [ :window | window buttons select: [ :each | each label = label ] ].
	found ifEmpty: [ found := self firstFound: [ :window | window widgetsOfKind: StliveButton named: label ] ].
	found ifEmpty: [ StliveError code: 'not_found' message: 'No button is called ' , label printString , '. `stlive ui tree` lists them.' ].
	^ found first pressing
]

{ #category : 'running' }
StlivePress >> title [

	^ 'press ' , (self at: 'label')
]
