"
I am a menu or a menu bar. My children are its items.
"
Class {
	#name : 'StliveMenu',
	#superclass : 'StliveChooser',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'testing' }
StliveMenu class >> accepts: aMorph [

	^ StliveKinds is: aMorph oneOf: #( #MenuMorph #DockingBarMorph )
]

{ #category : 'reading' }
StliveMenu >> cellsAt: anIndex [

	^ { (self children at: anIndex) label ifNil: [ '' ] }
]

{ #category : 'actions' }
StliveMenu >> choosing: anIndex [

	^ (self children at: anIndex) pressing
]

{ #category : 'actions' }
StliveMenu >> choosingPath: someTexts [

	| item |
	someTexts size = 1 ifTrue: [ ^ super choosingPath: someTexts ].
	item := self children at: ((self indexOf: someTexts first among: self rowCount cells: [ :index | self cellsAt: index ]) ifNil: [ ^ nil ]).
	((item isKindOf: StliveMenuItem) and: [ item submenu notNil ]) ifFalse: [ ^ nil ].
	item checkEnabled.
	^ item submenu choosingPath: someTexts allButFirst
]

{ #category : 'converting' }
StliveMenu >> describeInto: aDictionary rows: aCount [
]

{ #category : 'private' }
StliveMenu >> findChildren [
	"A menu that is closed has not been laid out."

	^ (morph submorphs asArray flatCollect: [ :each | self widgetsFor: each ]) select: [ :each | each respondsTo: #pressing ]
]

{ #category : 'accessing' }
StliveMenu >> role [

	^ 'menu'
]

{ #category : 'reading' }
StliveMenu >> rowCount [

	^ self children size
]
