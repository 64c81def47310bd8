"
I am one of Spec's widgets that clients can only inspect.
"
Class {
	#name : 'StliveOtherWidget',
	#superclass : 'StliveWidget',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'testing' }
StliveOtherWidget class >> accepts: aMorph [

	^ ((self on: aMorph) presenter ifNil: [ ^ false ] ifNotNil: [ :presenter | self roleOf: presenter ]) notNil
]

{ #category : 'accessing' }
StliveOtherWidget class >> roleOf: aPresenter [

	^ { #SpImagePresenter -> 'image'. #SpSliderPresenter -> 'slider'. #SpProgressBarPresenter -> 'progress' }
		  detect: [ :each | StliveKinds is: aPresenter a: each key ]
		  ifFound: [ :each | each value ]
		  ifNone: [ nil ]
]

{ #category : 'accessing' }
StliveOtherWidget >> role [

	^ self class roleOf: self presenter
]
