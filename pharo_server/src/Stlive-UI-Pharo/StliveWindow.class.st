"
I am a window, or any other morph that was opened in the world, as clients see it.
"
Class {
	#name : 'StliveWindow',
	#superclass : 'StliveWidget',
	#instVars : [
		'room'
	],
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'converting' }
StliveWindow >> admitsWidget [

	^ (room := room - 1) >= 0
]

{ #category : 'converting' }
StliveWindow >> asJson [

	| texts buttons limit |
	limit := 50.
	texts := self texts.
	buttons := self buttons asArray.
	^ {
		  'id' -> self id.
		  'title' -> self title.
		  'class' -> morph class name asString.
		  'bounds' -> ({ morph left. morph top. morph width. morph height } collect: [ :each | each rounded ]).
		  'buttons' -> ((buttons first: (limit min: buttons size)) collect: [ :each | each asJson ]).
		  'texts' -> (texts first: (limit min: texts size)).
		  'cut' -> ((texts size max: buttons size) > limit) } asDictionary
]

{ #category : 'converting' }
StliveWindow >> asTreeWithRows: aCount [

	room := 500.
	^ (self asJsonIn: self rows: aCount) at: 'name' put: self id; yourself
]

{ #category : 'accessing' }
StliveWindow >> buttons [

	^ (self shownMorphsIn: morph) select: [ :each | self isLabelledButton: each ] thenCollect: [ :each | StliveButton on: each ]
]

{ #category : 'private' }
StliveWindow >> findChildren [

	morph isSystemWindow ifFalse: [ ^ self widgetsAmong: { morph } ].
	^ self widgetsAmong: ((self class shownSubmorphsOf: morph) reject: [ :each | each == morph labelArea ])
]

{ #category : 'accessing' }
StliveWindow >> id [

	^ 'win-' , (morph identityHash printStringBase: 36) asLowercase
]

{ #category : 'testing' }
StliveWindow >> isEnabled [

	^ true
]

{ #category : 'testing' }
StliveWindow >> isFurniture [
	"Part of every desktop, the logo included."

	^ (#( #MenubarMorph #TaskbarMorph #SystemProgressMorph ) includes: morph class name) or: [
		  morph isLocked and: [ morph class name endsWith: 'ImageMorph' ] ]
]

{ #category : 'private' }
StliveWindow >> isLabelledButton: aMorph [

	^ (StliveButton accepts: aMorph) and: [ (StliveButton on: aMorph) ownLabel notEmpty ]
]

{ #category : 'testing' }
StliveWindow >> isPopUpMenu [

	^ (StliveKinds is: morph a: #MenuMorph) and: [ morph stayUp not ]
]

{ #category : 'accessing' }
StliveWindow >> label [

	^ self title
]

{ #category : 'accessing' }
StliveWindow >> role [

	^ 'window'
]

{ #category : 'private' }
StliveWindow >> shownMorphsIn: aMorph [

	aMorph visible ifFalse: [ ^ #(  ) ].
	^ { aMorph } , ((self class shownSubmorphsOf: aMorph) flatCollect: [ :each | self shownMorphsIn: each ])
]

{ #category : 'accessing' }
StliveWindow >> texts [
	"What labels, lists and fields show, but for the title and the buttons."

	| texts |
	texts := OrderedCollection new.
	(self shownMorphsIn: morph) do: [ :each |
		(self class textOf: each) ifNotNil: [ :text |
			(text = self title or: [ each ownerChain anySatisfy: [ :owner | self isLabelledButton: owner ] ])
				ifFalse: [ texts add: (text truncateWithElipsisTo: 200) ] ] ].
	^ texts asArray
]

{ #category : 'accessing' }
StliveWindow >> title [

	^ morph isSystemWindow ifTrue: [ morph labelString asString ] ifFalse: [ morph class name asString ]
]

{ #category : 'accessing' }
StliveWindow >> widgetsOfKind: aClass named: aStringOrNil [
	"A name may be that of a group, such as a list with its filter."

	| all named |
	all := self allWidgets allButFirst.
	aStringOrNil ifNil: [ ^ all select: [ :each | each isKindOf: aClass ] ].
	named := all select: [ :each | each answersTo: aStringOrNil ].
	^ (named select: [ :each | each isKindOf: aClass ]) ifEmpty: [
		  named flatCollect: [ :group | group allWidgets select: [ :each | each isKindOf: aClass ] ] ]
]
