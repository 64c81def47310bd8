"
I am a widget with rows, of which a user chooses one. Each row has cells, which are texts.
"
Class {
	#name : 'StliveChooser',
	#superclass : 'StliveWidget',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'reading' }
StliveChooser >> cellsAt: anIndex [

	^ self subclassResponsibility
]

{ #category : 'actions' }
StliveChooser >> choosing: anIndex [

	^ self subclassResponsibility
]

{ #category : 'actions' }
StliveChooser >> choosingPath: someTexts [
	"nil if I have no such row."

	someTexts size = 1 ifFalse: [ ^ nil ].
	^ (self indexOf: someTexts first among: self rowCount cells: [ :index | self cellsAt: index ]) ifNotNil: [ :index | self choosing: index ]
]

{ #category : 'actions' }
StliveChooser >> choosingRow: anIndex [

	(anIndex between: 1 and: self rowCount) ifFalse: [
		StliveError code: 'not_found' message: 'The ' , self title , ' has ' , self rowCount printString , ' rows, which count from 1.' ].
	^ self choosing: anIndex
]

{ #category : 'converting' }
StliveChooser >> describeInto: aDictionary rows: aCount [

	aDictionary
		at: 'rows' put: ((1 to: (self rowCount min: aCount)) asArray collect: [ :index |
					 (self cellsAt: index) collect: [ :each | each truncateWithElipsisTo: 200 ] ]);
		at: 'total' put: self rowCount;
		at: 'selected' put: (self selectedRows asArray select: [ :each | each > 0 ])
]

{ #category : 'private' }
StliveChooser >> indexOf: aString among: aCount cells: aBlock [

	| found |
	found := (1 to: aCount) select: [ :index | (aBlock value: index) anySatisfy: [ :each | each trimBoth = aString ] ].
	found size > 1 ifTrue: [
		StliveError
			code: 'ambiguous'
			message: 'Several rows of the ' , self title , ' show ' , aString printString , ': '
				, (', ' join: ((found first: (found size min: 10)) collect: [ :each | each printString ])) , '. Choose one with --row.' ].
	^ found ifEmpty: [ nil ] ifNotEmpty: [ found first ]
]

{ #category : 'reading' }
StliveChooser >> rowCount [

	^ self subclassResponsibility
]

{ #category : 'reading' }
StliveChooser >> selectedRows [

	^ #(  )
]
