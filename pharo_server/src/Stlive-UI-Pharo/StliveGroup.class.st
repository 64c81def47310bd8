"
I am a presenter that is made of others.
"
Class {
	#name : 'StliveGroup',
	#superclass : 'StliveWidget',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'testing' }
StliveGroup class >> accepts: aMorph [

	| presenter |
	presenter := (self on: aMorph) presenter.
	^ (StliveKinds is: presenter a: #SpPresenter) and: [ (StliveKinds is: presenter a: #SpAbstractWidgetPresenter) not ]
]

{ #category : 'private' }
StliveGroup >> findChildren [

	^ self widgetsAmong: (self class shownSubmorphsOf: morph)
]

{ #category : 'accessing' }
StliveGroup >> role [

	^ 'group'
]
