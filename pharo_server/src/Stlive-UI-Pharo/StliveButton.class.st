"
I am a button, a check box or a radio button.
"
Class {
	#name : 'StliveButton',
	#superclass : 'StliveWidget',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'testing' }
StliveButton class >> accepts: aMorph [

	^ (self on: aMorph) action notNil
]

{ #category : 'accessing' }
StliveButton >> action [

	(StliveKinds is: morph a: #PluggableButtonMorph) ifTrue: [ ^ #performAction ].
	(StliveKinds is: morph a: #SimpleButtonMorph) ifTrue: [ ^ #doButtonAction ].
	^ self isCheckBox ifTrue: [ #toggleSelected ]
]

{ #category : 'converting' }
StliveButton >> asJson [

	^ { 'label' -> self label. 'enabled' -> self isEnabled } asDictionary
]

{ #category : 'converting' }
StliveButton >> describeInto: aDictionary rows: aCount [

	self isCheckBox ifTrue: [ aDictionary at: 'checked' put: morph isSelected == true ]
]

{ #category : 'testing' }
StliveButton >> isCheckBox [

	^ StliveKinds is: morph a: #CheckboxMorph
]

{ #category : 'accessing' }
StliveButton >> label [
	"One that shows only an icon is known by its help."

	^ self ownLabel ifEmpty: [ (morph balloonText ifNil: [ '' ]) asString ifEmpty: [ caption ] ]
]

{ #category : 'accessing' }
StliveButton >> ownLabel [

	self isCheckBox ifTrue: [ ^ (morph label ifNil: [ '' ]) asString ].
	morph allMorphs do: [ :each | (self class textOf: each) ifNotNil: [ :text | ^ text ] ].
	^ ''
]

{ #category : 'actions' }
StliveButton >> pressing [

	self checkEnabled.
	^ [ morph perform: self action ]
]

{ #category : 'accessing' }
StliveButton >> role [

	self isCheckBox ifFalse: [ ^ 'button' ].
	^ (StliveKinds is: self presenter a: #SpRadioButtonPresenter) ifTrue: [ 'radio' ] ifFalse: [ 'checkbox' ]
]
