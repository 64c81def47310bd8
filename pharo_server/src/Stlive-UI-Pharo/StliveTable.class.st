"
I am a list, a table or a tree. A tree's rows are those that are unfolded, and a path reaches the others.
"
Class {
	#name : 'StliveTable',
	#superclass : 'StliveChooser',
	#instVars : [
		'rows'
	],
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'testing' }
StliveTable class >> accepts: aMorph [

	^ StliveKinds is: aMorph a: #FTTableMorph
]

{ #category : 'actions' }
StliveTable >> activate [
	"As a double click does."

	morph doAnnounce: ((Smalltalk globals at: #FTStrongSelectionChanged) index: morph selectedIndex event: nil)
]

{ #category : 'reading' }
StliveTable >> cellsAt: anIndex [
	"Asking the presenter is much quicker than having the cells drawn."

	| element |
	rows ifNil: [ ^ morph columns asArray collect: [ :each | self class textIn: (morph dataSource cellColumn: each row: anIndex) ] ].
	element := morph dataSource elementAt: anIndex.
	^ rows cellsOf: (rows isTree ifTrue: [ element data ] ifFalse: [ element ]) at: anIndex
]

{ #category : 'actions' }
StliveTable >> choosing: anIndex [

	^ [ morph selectIndex: anIndex ]
]

{ #category : 'actions' }
StliveTable >> choosingPath: someTexts [

	| items path |
	(someTexts size > 1 and: [ rows notNil and: [ rows isTree ] ]) ifFalse: [ ^ super choosingPath: someTexts ].
	items := rows items.
	path := someTexts collect: [ :text |
		        | index |
		        index := (self indexOf: text among: items size cells: [ :each | rows cellsOf: (items at: each) at: each ]) ifNil: [ ^ nil ].
		        items := rows childrenOf: (items at: index).
		        index ].
	^ [
	  self presenter selectPath: path scrollToSelection: true.
	  self presenter isActiveOnSingleClick ifTrue: [ self presenter doActivateAtPath: path ] ]
]

{ #category : 'converting' }
StliveTable >> describeInto: aDictionary rows: aCount [

	super describeInto: aDictionary rows: aCount.
	rows ifNotNil: [ aDictionary at: 'columns' put: rows titles ].
	self role = 'tree' ifTrue: [
		aDictionary at: 'depths' put: ((1 to: (self rowCount min: aCount)) asArray collect: [ :index | (morph dataSource elementAt: index) depth ]) ]
]

{ #category : 'actions' }
StliveTable >> openMenu [
	"It pops up at the hand, which may be anywhere."

	morph showMenuForIndex: { morph selectedIndex. 1 }.
	StliveWindows current windows do: [ :each | each isPopUpMenu ifTrue: [ each morph position: morph center ] ]
]

{ #category : 'accessing' }
StliveTable >> role [

	(StliveKinds is: morph dataSource a: #FTTreeDataSource) ifTrue: [ ^ 'tree' ].
	rows ifNotNil: [ ^ rows kind ].
	^ morph columns size > 1 ifTrue: [ 'table' ] ifFalse: [ 'list' ]
]

{ #category : 'reading' }
StliveTable >> rowCount [

	^ morph numberOfRows
]

{ #category : 'reading' }
StliveTable >> selectedRows [

	^ morph selectedIndexes
]

{ #category : 'initialization' }
StliveTable >> setMorph: aMorph [

	super setMorph: aMorph.
	rows := StliveRows on: self presenter
]
