"
I read the rows of a Spec list, table or tree as texts, whether or not it is open. That runs the presenter's blocks, so my callers guard me.
"
Class {
	#name : 'StliveRows',
	#superclass : 'Object',
	#instVars : [
		'presenter'
	],
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'instance creation' }
StliveRows class >> on: aPresenter [
	"nil for any other presenter."

	(StliveKinds is: aPresenter oneOf: #( #SpListPresenter #SpTablePresenter #SpTreePresenter #SpTreeTablePresenter #SpEasyListViewPresenter #SpEasyTreeListViewPresenter ))
		ifFalse: [ ^ nil ].
	^ self new setPresenter: aPresenter
]

{ #category : 'reading' }
StliveRows >> cellOf: anItem at: anIndex in: aColumn [

	(StliveKinds is: aColumn a: #SpIndexTableColumn) ifTrue: [ ^ anIndex printString ].
	aColumn isComposite ifTrue: [
		^ ' ' join: (aColumn columns collect: [ :each | self cellOf: anItem at: anIndex in: each ] thenSelect: [ :each | each notEmpty ]) ].
	(StliveKinds is: aColumn a: #SpImageTableColumn) ifTrue: [ ^ '' ].
	^ self textFrom: [ aColumn readObject: anItem ]
]

{ #category : 'reading' }
StliveRows >> cellsOf: anItem at: anIndex [

	^ self columns
		  ifEmpty: [ { self textFrom: [ self hasColumns ifTrue: [ anItem ] ifFalse: [ presenter display value: anItem ] ] } ]
		  ifNotEmpty: [ :columns | columns collect: [ :each | self cellOf: anItem at: anIndex in: each ] ]
]

{ #category : 'reading' }
StliveRows >> childrenOf: anItem [

	self isTree ifFalse: [ ^ #(  ) ].
	^ self indexable: (self content childrenFor: anItem)
]

{ #category : 'private' }
StliveRows >> columns [

	^ self hasColumns ifTrue: [ presenter columns asArray ] ifFalse: [ #(  ) ]
]

{ #category : 'private' }
StliveRows >> content [

	^ (StliveKinds is: presenter a: #SpAbstractEasyPresenter) ifTrue: [ presenter instVarNamed: #contentView ] ifFalse: [ presenter ]
]

{ #category : 'testing' }
StliveRows >> hasColumns [

	^ StliveKinds is: presenter oneOf: #( #SpTablePresenter #SpTreeTablePresenter )
]

{ #category : 'private' }
StliveRows >> indexable: aCollectionOrNil [

	aCollectionOrNil ifNil: [ ^ #(  ) ].
	^ aCollectionOrNil isSequenceable ifTrue: [ aCollectionOrNil ] ifFalse: [ aCollectionOrNil asArray ]
]

{ #category : 'testing' }
StliveRows >> isTree [

	^ StliveKinds is: self content a: #SpAbstractTreePresenter
]

{ #category : 'reading' }
StliveRows >> items [
	"Of a tree, the roots."

	^ self indexable: (self isTree ifTrue: [ presenter roots ] ifFalse: [ presenter items ])
]

{ #category : 'accessing' }
StliveRows >> kind [

	self isTree ifTrue: [ ^ 'tree' ].
	^ self hasColumns ifTrue: [ 'table' ] ifFalse: [ 'list' ]
]

{ #category : 'initialization' }
StliveRows >> setPresenter: aPresenter [

	presenter := aPresenter
]

{ #category : 'private' }
StliveRows >> textFrom: aBlock [
	"One cell that fails does not spoil the others."

	| text |
	text := [ | shown |
	        shown := aBlock value.
	        (StliveKinds is: shown a: #Morph) ifTrue: [ StliveWidget textIn: shown ] ifFalse: [ shown asString ] ]
		        on: Error , Halt
		        do: [ :error | '<' , error description , '>' ].
	^ text size > 1000 ifTrue: [ (text first: 1000) , '...' ] ifFalse: [ text ]
]

{ #category : 'reading' }
StliveRows >> titles [

	^ self columns collect: [ :each | (each title ifNil: [ '' ]) asString ]
]
