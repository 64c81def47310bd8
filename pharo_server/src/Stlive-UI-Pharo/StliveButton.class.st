"
I press a morph, if it is a button or check box with a label. Spec builds its own from the same morphs.
"
Class {
	#name : 'StliveButton',
	#superclass : 'Object',
	#instVars : [
		'morph'
	],
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'instance creation' }
StliveButton class >> on: aMorph [

	^ self new setMorph: aMorph
]

{ #category : 'private' }
StliveButton >> action [

	(self isA: #PluggableButtonMorph) ifTrue: [ ^ #performAction ].
	(self isA: #SimpleButtonMorph) ifTrue: [ ^ #doButtonAction ].
	^ (self isA: #CheckboxMorph) ifTrue: [ #toggleSelected ]
]

{ #category : 'converting' }
StliveButton >> asJson [

	^ { 'label' -> self label. 'enabled' -> self isEnabled } asDictionary
]

{ #category : 'private' }
StliveButton >> isA: aClassName [

	^ morph isKindOf: (Smalltalk globals at: aClassName ifAbsent: [ ^ false ])
]

{ #category : 'testing' }
StliveButton >> isButton [

	^ self action notNil and: [ self label notEmpty ]
]

{ #category : 'testing' }
StliveButton >> isEnabled [

	^ (morph respondsTo: #enabled) not or: [ morph enabled ]
]

{ #category : 'accessing' }
StliveButton >> label [

	(self isA: #CheckboxMorph) ifTrue: [ ^ morph label asString ].
	morph allMorphs do: [ :each | (self class on: each) text ifNotNil: [ :text | ^ text ] ].
	^ ''
]

{ #category : 'pressing' }
StliveButton >> press [

	morph perform: self action
]

{ #category : 'initialization' }
StliveButton >> setMorph: aMorph [

	morph := aMorph
]

{ #category : 'accessing' }
StliveButton >> text [
	"What my morph itself shows, or nil."

	| text |
	(self isA: #StringMorph) ifTrue: [ text := morph contents ].
	((self isA: #RubAbstractTextArea) or: [ self isA: #TextMorph ]) ifTrue: [ text := morph text ].
	^ text isEmptyOrNil ifFalse: [ text asString ]
]
