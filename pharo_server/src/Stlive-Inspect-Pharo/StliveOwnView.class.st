"
I am one of an object's own views, read from the presenter that its method has answered. The presenter is never opened.
"
Class {
	#name : 'StliveOwnView',
	#superclass : 'StliveView',
	#instVars : [
		'object'
	],
	#category : 'Stlive-Inspect-Pharo',
	#package : 'Stlive-Inspect-Pharo'
}

{ #category : 'instance creation' }
StliveOwnView class >> on: anObject keeper: aKeeper [

	^ self new setObject: anObject keeper: aKeeper
]

{ #category : 'private' }
StliveOwnView class >> onMorph: aMorph keeper: aKeeper [
	"A chart has no size of its own: it fills the pane that it is put into."

	(StliveTextField accepts: aMorph) ifTrue: [ ^ StliveTextView on: aMorph text asString keeper: aKeeper ].
	(aMorph owner isNil and: [ aMorph hResizing == #spaceFill or: [ StliveKinds is: aMorph a: #RSAthensMorph ] ]) ifTrue: [
		aMorph extent: 800 @ 500 ].
	^ StlivePictureView on: aMorph keeper: aKeeper
]

{ #category : 'private' }
StliveOwnView class >> onWidget: aPresenter keeper: aKeeper [

	(StliveRows on: aPresenter) ifNotNil: [ :rows | ^ (StliveRowsView on: aPresenter keeper: aKeeper) rows: rows items: rows items ].
	(StliveKinds is: aPresenter a: #SpAbstractTextPresenter) ifTrue: [ ^ StliveTextView on: (aPresenter text ifNil: [ '' ]) asString keeper: aKeeper ].
	(StliveKinds is: aPresenter a: #SpLabelPresenter) ifTrue: [ ^ StliveTextView on: (aPresenter label ifNil: [ '' ]) asString keeper: aKeeper ].
	(StliveKinds is: aPresenter a: #SpImagePresenter) ifTrue: [ ^ aPresenter image ifNotNil: [ :form | StlivePictureView on: form keeper: aKeeper ] ].
	^ (StliveKinds is: aPresenter a: #SpMorphPresenter) ifTrue: [ aPresenter morph ifNotNil: [ :morph | self onMorph: morph keeper: aKeeper ] ]
]

{ #category : 'instance creation' }
StliveOwnView class >> showing: aPresenter keeper: aKeeper [
	"nil if clients cannot show it. One table, text or picture among labels, buttons and filters stands for the whole."

	| inner |
	(self onWidget: aPresenter keeper: aKeeper) ifNotNil: [ :view | ^ view ].
	((StliveKinds is: aPresenter a: #SpPresenter) and: [ (StliveKinds is: aPresenter a: #SpAbstractWidgetPresenter) not ]) ifFalse: [ ^ nil ].
	inner := (aPresenter allPresenters reject: [ :each | StliveKinds is: each oneOf: #( #SpLabelPresenter #SpTextInputFieldPresenter ) ])
		         collect: [ :each | self onWidget: each keeper: aKeeper ]
		         thenSelect: [ :each | each notNil ].
	^ inner size = 1 ifTrue: [ inner first ]
]

{ #category : 'accessing' }
StliveOwnView >> describeInto: aDictionary [

	aDictionary at: 'kind' put: self kind
]

{ #category : 'accessing' }
StliveOwnView >> kind [

	^ self subclassResponsibility
]

{ #category : 'accessing' }
StliveOwnView >> object [

	^ object
]

{ #category : 'initialization' }
StliveOwnView >> setObject: anObject keeper: aKeeper [

	object := anObject.
	keeper := aKeeper
]

{ #category : 'accessing' }
StliveOwnView >> summary [

	^ self subclassResponsibility
]
