"
The traits that a class uses, with exclusions and aliases. The runtime reads me as source text.
"
Class {
	#name : 'TraitComposition',
	#superclass : 'Object',
	#instVars : [
		'source'
	],
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'instance creation' }
TraitComposition class >> source: aString [

	^ self new setSource: aString asString
]

{ #category : 'converting' }
TraitComposition class >> sourceOf: anObject [
	"Takes a trait, a composition, its source, or an Array of those."

	anObject isString ifTrue: [ ^ anObject ].
	anObject isArray ifTrue: [ ^ ' + ' join: (anObject collect: [ :each | self sourceOf: each ]) ].
	^ anObject isBehavior ifTrue: [ anObject name asString copyReplaceAll: ' class' with: ' classTrait' ] ifFalse: [ anObject source ]
]

{ #category : 'composing' }
TraitComposition >> + aTrait [

	| other |
	other := self class sourceOf: aTrait.
	^ self class source: source , ' + ' , ((other includes: $ ) ifTrue: [ '(' , other , ')' ] ifFalse: [ other ])
]

{ #category : 'composing' }
TraitComposition >> - selectors [

	^ self with: ' - ' items: selectors
]

{ #category : 'composing' }
TraitComposition >> @ aliases [

	^ self with: ' @ ' items: aliases
]

{ #category : 'accessing' }
TraitComposition >> asTraitComposition [

	^ self
]

{ #category : 'accessing' }
TraitComposition >> isEmpty [

	^ source isEmpty
]

{ #category : 'printing' }
TraitComposition >> printOn: aStream [

	aStream nextPutAll: (source ifEmpty: [ '{}' ])
]

{ #category : 'initialization' }
TraitComposition >> setSource: aString [

	source := aString
]

{ #category : 'accessing' }
TraitComposition >> source [

	^ source
]

{ #category : 'composing' }
TraitComposition >> with: operator items: items [

	^ self class source: source , operator , '{' , ('. ' join: (items collect: [ :each | each printString ])) , '}'
]
