"
I am a list, a table, a tree, or a branch of one. A branch's object is that of its row.
"
Class {
	#name : 'StliveRowsView',
	#superclass : 'StliveOwnView',
	#instVars : [
		'rows',
		'items',
		'isBranch'
	],
	#category : 'Stlive-Inspect-Pharo',
	#package : 'Stlive-Inspect-Pharo'
}

{ #category : 'accessing' }
StliveRowsView >> beBranch [

	isBranch := true
]

{ #category : 'accessing' }
StliveRowsView >> describeInto: aDictionary [

	super describeInto: aDictionary.
	aDictionary at: 'columns' put: rows titles
]

{ #category : 'accessing' }
StliveRowsView >> itemCount [

	^ items size
]

{ #category : 'accessing' }
StliveRowsView >> itemsAfter: anOffset count: aCount [

	^ (anOffset + 1 to: (anOffset + aCount min: items size)) asArray collect: [ :index | self rowAt: index ]
]

{ #category : 'accessing' }
StliveRowsView >> kind [

	^ rows kind
]

{ #category : 'accessing' }
StliveRowsView >> namedParts [

	^ isBranch ifTrue: [ { StlivePart named: 'self' value: object reachedBy: nil writer: nil } ] ifFalse: [ #(  ) ]
]

{ #category : 'private' }
StliveRowsView >> rowAt: anIndex [
	"Pharo's own tables wrap their values in nodes."

	| item shown children |
	item := items at: anIndex.
	shown := (StliveKinds is: item a: #StInspectorNode) ifTrue: [ item value ] ifFalse: [ item ].
	children := rows childrenOf: item.
	^ (StliveRowPart named: anIndex printString value: shown reachedBy: nil writer: nil)
		  cells: (rows cellsOf: item at: anIndex)
		  branch: (children isEmpty ifFalse: [ ((self class on: shown keeper: keeper) rows: rows items: children) beBranch ])
]

{ #category : 'initialization' }
StliveRowsView >> rows: theRows items: someItems [

	rows := theRows.
	items := someItems.
	isBranch := false
]

{ #category : 'accessing' }
StliveRowsView >> summary [

	| titles |
	titles := rows titles reject: [ :each | each isEmpty ].
	^ items size printString , (items size = 1 ifTrue: [ ' row' ] ifFalse: [ ' rows' ])
	  , (titles ifEmpty: [ '' ] ifNotEmpty: [ ': ' , (' | ' join: titles) ])
]
