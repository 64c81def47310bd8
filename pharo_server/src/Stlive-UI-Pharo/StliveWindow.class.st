"
I am a window, or any other morph that was opened in the world, as clients see it.
"
Class {
	#name : 'StliveWindow',
	#superclass : 'Object',
	#instVars : [
		'morph'
	],
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'instance creation' }
StliveWindow class >> on: aMorph [

	^ self new setMorph: aMorph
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

{ #category : 'accessing' }
StliveWindow >> buttons [

	^ (self shownMorphsIn: morph) collect: [ :each | StliveButton on: each ] thenSelect: [ :each | each isButton ]
]

{ #category : 'accessing' }
StliveWindow >> id [

	^ 'win-' , (morph identityHash printStringBase: 36) asLowercase
]

{ #category : 'testing' }
StliveWindow >> isFurniture [
	"Part of every desktop, the logo included."

	^ (#( #MenubarMorph #TaskbarMorph #SystemProgressMorph ) includes: morph class name) or: [
		  morph isLocked and: [ morph class name endsWith: 'ImageMorph' ] ]
]

{ #category : 'accessing' }
StliveWindow >> morph [

	^ morph
]

{ #category : 'initialization' }
StliveWindow >> setMorph: aMorph [

	morph := aMorph
]

{ #category : 'private' }
StliveWindow >> shownMorphsIn: aMorph [
	"In reading order."

	aMorph visible ifFalse: [ ^ #(  ) ].
	^ { aMorph } , ((aMorph submorphs asArray sorted: [ :a :b | a top < b top or: [ a top = b top and: [ a left <= b left ] ] ])
		   flatCollect: [ :each | self shownMorphsIn: each ])
]

{ #category : 'accessing' }
StliveWindow >> texts [
	"What labels, lists and fields show, but for the title and the buttons."

	| texts |
	texts := OrderedCollection new.
	(self shownMorphsIn: morph) do: [ :each |
		(StliveButton on: each) text ifNotNil: [ :text |
			(text = self title or: [ each ownerChain anySatisfy: [ :owner | (StliveButton on: owner) isButton ] ])
				ifFalse: [ texts add: (text truncateWithElipsisTo: 200) ] ] ].
	^ texts asArray
]

{ #category : 'accessing' }
StliveWindow >> title [

	^ morph isSystemWindow ifTrue: [ morph labelString asString ] ifFalse: [ morph class name asString ]
]
