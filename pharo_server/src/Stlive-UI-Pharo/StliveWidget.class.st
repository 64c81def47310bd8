"
I am a morph that a user reads or operates, as clients see it. Spec builds its widgets from the same morphs, so I serve both. A subclass says in #accepts: which morphs it stands for.
Morphs answer with user code, so I am used inside StliveWindows>>#lookAt:. What changes a widget is answered as a block, to be evaluated as Morphic's process.
"
Class {
	#name : 'StliveWidget',
	#superclass : 'Object',
	#instVars : [
		'morph',
		'children',
		'caption'
	],
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'testing' }
StliveWidget class >> accepts: aMorph [

	^ false
]

{ #category : 'instance creation' }
StliveWidget class >> for: aMorph [
	"nil for a morph that only decorates, or lays out others."

	^ StliveWidget allSubclasses detect: [ :each | each accepts: aMorph ] ifFound: [ :class | class on: aMorph ] ifNone: [ nil ]
]

{ #category : 'instance creation' }
StliveWidget class >> on: aMorph [

	^ self new setMorph: aMorph
]

{ #category : 'reading' }
StliveWidget class >> shownSubmorphsOf: aMorph [
	"In reading order."

	^ (aMorph submorphs asArray select: [ :each | each visible ]) sorted: [ :a :b | a top < b top or: [ a top = b top and: [ a left <= b left ] ] ]
]

{ #category : 'reading' }
StliveWidget class >> textIn: aMorph [

	^ ' ' join: (aMorph allMorphs asArray collect: [ :each | self textOf: each ] thenSelect: [ :each | each notNil ])
]

{ #category : 'reading' }
StliveWidget class >> textOf: aMorph [
	"What aMorph itself shows, or nil."

	| text |
	(StliveKinds is: aMorph a: #StringMorph) ifTrue: [ text := aMorph contents ].
	(StliveKinds is: aMorph oneOf: #( #RubAbstractTextArea #TextMorph )) ifTrue: [ text := aMorph text ].
	text isEmptyOrNil ifTrue: [ ^ nil ].
	^ (aMorph ownerChain anySatisfy: [ :each | (StliveTextField accepts: each) and: [ (StliveTextField on: each) isPassword ] ])
		  ifTrue: [ String new: text size withAll: $* ]
		  ifFalse: [ text asString ]
]

{ #category : 'accessing' }
StliveWidget >> allWidgets [

	^ { self } , (self children flatCollect: [ :each | each allWidgets ])
]

{ #category : 'testing' }
StliveWidget >> answersTo: aString [
	"A name, a label without its colon, or a reference."

	(aString beginsWith: 'obj-') ifTrue: [ ^ (StliveHandles current at: aString kindOf: StliveView) object == self subject ].
	^ self name = aString or: [ self label notNil and: [ (self label trimRight: [ :each | each = $: or: [ each isSeparator ] ]) = (aString trimRight: [ :each | each = $: ]) ] ]
]

{ #category : 'converting' }
StliveWidget >> asJsonIn: aWindow rows: aCount [
	"aWindow counts the widgets, of which there may be too many."

	| json shown |
	json := Dictionary new.
	json
		at: 'role' put: self role;
		at: 'class' put: self subject class name asString;
		at: 'ref' put: (StliveHandles current add: (StliveObjectView on: self subject reachedBy: nil keeper: StliveHandles current));
		at: 'name' put: self name;
		at: 'label' put: (self label ifNotNil: [ :label | label truncateWithElipsisTo: 200 ]);
		at: 'enabled' put: self isEnabled.
	self describeInto: json rows: aCount.
	shown := OrderedCollection new.
	self children do: [ :each | aWindow admitsWidget ifTrue: [ shown add: (each asJsonIn: aWindow rows: aCount) ] ].
	^ json at: 'children' put: shown asArray; at: 'cut' put: (shown size < self children size or: [ json at: 'cut' ifAbsent: [ false ] ]); yourself
]

{ #category : 'accessing' }
StliveWidget >> caption: aString [
	"The text of the label in front of me."

	caption := aString
]

{ #category : 'testing' }
StliveWidget >> checkEnabled [

	self isEnabled ifFalse: [ StliveError code: 'disabled' message: 'The ' , self title , ' is disabled, so it was left alone.' ]
]

{ #category : 'accessing' }
StliveWidget >> children [

	^ children ifNil: [ children := self findChildren ]
]

{ #category : 'converting' }
StliveWidget >> describeInto: aDictionary rows: aCount [
]

{ #category : 'private' }
StliveWidget >> findChildren [

	^ #(  )
]

{ #category : 'testing' }
StliveWidget >> isEnabled [

	^ ((morph respondsTo: #enabled) not or: [ morph enabled ~~ false ]) and: [
		  (StliveKinds is: self presenter a: #SpAbstractWidgetPresenter) not or: [ self presenter isEnabled value ~~ false ] ]
]

{ #category : 'accessing' }
StliveWidget >> label [

	^ caption
]

{ #category : 'accessing' }
StliveWidget >> morph [

	^ morph
]

{ #category : 'accessing' }
StliveWidget >> name [
	"That of the slot in which one of my presenter's owners holds it, or nil."

	| owner |
	owner := self presenter.
	20 timesRepeat: [
		owner := (owner respondsTo: #owner) ifTrue: [ owner owner ].
		owner ifNil: [ ^ nil ].
		(self slotIn: owner) ifNotNil: [ :slot | ^ slot name asString ] ].
	^ nil
]

{ #category : 'accessing' }
StliveWidget >> presenter [

	^ (morph respondsTo: #presenter) ifTrue: [ morph presenter ]
]

{ #category : 'accessing' }
StliveWidget >> role [

	^ self subclassResponsibility
]

{ #category : 'initialization' }
StliveWidget >> setMorph: aMorph [

	morph := aMorph
]

{ #category : 'private' }
StliveWidget >> slotIn: anOwner [
	"Spec's own slots say nothing about a widget."

	^ anOwner class allSlots
		  detect: [ :each | (each read: anOwner) == self presenter and: [ (each owningClass package name beginsWith: 'Spec2-') not ] ]
		  ifNone: [ nil ]
]

{ #category : 'accessing' }
StliveWidget >> subject [

	^ self presenter ifNil: [ morph ]
]

{ #category : 'accessing' }
StliveWidget >> title [
	"For messages."

	^ self role , ((self name ifNil: [ self label ]) ifNil: [ '' ] ifNotNil: [ :name | ' ' , name printString ])
]

{ #category : 'private' }
StliveWidget >> widgetsAmong: someMorphs [

	| found |
	found := someMorphs flatCollect: [ :each | self widgetsFor: each ].
	found overlappingPairsDo: [ :before :each | before role = 'label' ifTrue: [ each caption: before label ] ].
	^ found
]

{ #category : 'private' }
StliveWidget >> widgetsFor: aMorph [
	"The layouts of one presenter may be nested."

	| widget |
	widget := StliveWidget for: aMorph.
	(widget isNil or: [ widget role = 'group' and: [ widget presenter == self presenter ] ]) ifFalse: [ ^ { widget } ].
	^ (self class shownSubmorphsOf: aMorph) flatCollect: [ :each | self widgetsFor: each ]
]
