"
Methods and slots that classes share without inheriting them. Each user gets its own copy of my methods.
"
Class {
	#name : 'Trait',
	#superclass : 'Class',
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'defining' }
Trait class >> << aSymbol [

	^ ShiftClassBuilder new beTrait; name: aSymbol
]

{ #category : 'composing' }
Trait >> + aTrait [

	^ self asTraitComposition + aTrait
]

{ #category : 'composing' }
Trait >> - selectors [

	^ self asTraitComposition - selectors
]

{ #category : 'composing' }
Trait >> @ aliases [

	^ self asTraitComposition @ aliases
]

{ #category : 'composing' }
Trait >> asTraitComposition [

	^ TraitComposition source: self name
]

{ #category : 'instance creation' }
Trait >> basicNew [

	^ self error: 'A trait has no instances: use it in a class'
]
