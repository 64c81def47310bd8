"
I choose a row, a tab or a menu's item: by its text, by a path of texts, or by its number.
"
Class {
	#name : 'StliveSelection',
	#superclass : 'StliveGesture',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'accessing' }
StliveSelection class >> kind [

	^ 'ui.select'
]

{ #category : 'private' }
StliveSelection >> choicesIn: aWindow [
	"Associations of a widget and the block that chooses in it."

	^ (aWindow widgetsOfKind: StliveChooser named: (self at: 'within'))
		  collect: [ :each | each -> ((self at: 'row') ifNil: [ each choosingPath: (self at: 'path') ] ifNotNil: [ :row | [ each choosingRow: row ] ]) ]
		  thenSelect: [ :each | each value notNil ]
]

{ #category : 'running' }
StliveSelection >> findAction [

	| found widget choose |
	found := self firstFound: [ :window | self choicesIn: window ].
	found ifEmpty: [ self refuse ].
	widget := self only: (found collect: [ :each | each key ]) flag: '--in'.
	widget checkEnabled.
	choose := (self at: 'row') ifNil: [ found first value ] ifNotNil: [ found first value value ].
	((self at: 'activate') | (self at: 'menu') and: [ (widget isKindOf: StliveTable) not ]) ifTrue: [
		StliveError code: 'bad_request' message: 'Only a row of a list, table or tree can be activated, or has a menu. This is a ' , widget title , '.' ].
	^ [
	  choose value.
	  (self at: 'activate') ifTrue: [ widget activate ].
	  (self at: 'menu') ifTrue: [ widget openMenu ] ]
]

{ #category : 'private' }
StliveSelection >> refuse [

	| name cause |
	name := self at: 'within'.
	cause := (self firstFound: [ :window | window widgetsOfKind: StliveChooser named: name ])
		         ifEmpty: [ 'There is no list, table, tree or menu' , (name ifNil: [ '' ] ifNotNil: [ ' called ' , name printString ]) ]
		         ifNotEmpty: [ 'No row or item shows ' , (' > ' join: (self at: 'path')) printString ].
	StliveError code: 'not_found' message: cause , '. `stlive ui tree` lists the widgets.'
]

{ #category : 'accessing' }
StliveSelection >> title [

	^ 'select ' , ((self at: 'row') ifNil: [ ' > ' join: (self at: 'path') ] ifNotNil: [ :row | 'row ' , row printString ])
]
