"
I am a list that drops down.
"
Class {
	#name : 'StliveDropList',
	#superclass : 'StliveChooser',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'testing' }
StliveDropList class >> accepts: aMorph [

	^ StliveKinds is: aMorph a: #DropListMorph
]

{ #category : 'reading' }
StliveDropList >> cellsAt: anIndex [

	| item |
	(StliveKinds is: self presenter a: #SpDropListPresenter) ifTrue: [
		^ { (self presenter displayForItem: (self presenter getList at: anIndex)) asString } ].
	item := morph list at: anIndex.
	^ { item isMorph ifTrue: [ self class textIn: item ] ifFalse: [ item asString ] }
]

{ #category : 'actions' }
StliveDropList >> choosing: anIndex [

	^ [ morph listSelectionIndex: anIndex ]
]

{ #category : 'accessing' }
StliveDropList >> role [

	^ 'dropdown'
]

{ #category : 'reading' }
StliveDropList >> rowCount [

	^ morph list size
]

{ #category : 'reading' }
StliveDropList >> selectedRows [

	^ { morph listSelectionIndex }
]
