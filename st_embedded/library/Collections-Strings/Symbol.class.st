"
I am a string that exists once for each spelling and never changes. Selectors are symbols.
"
Class {
	#name : 'Symbol',
	#superclass : 'String',
	#category : 'Collections-Strings',
	#package : 'Collections-Strings'
}

{ #category : 'instance creation' }
Symbol class >> intern: aString [

	^ aString asSymbol
]

{ #category : 'instance creation' }
Symbol class >> withAll: characters [

	^ (String withAll: characters) asSymbol
]

{ #category : 'copying' }
Symbol >> , aString [

	^ (super , aString) asSymbol
]

{ #category : 'converting' }
Symbol >> asMutator [

	^ self isKeyword ifTrue: [ self ] ifFalse: [ self , ':' ]
]

{ #category : 'converting' }
Symbol >> asString [

	^ self copyFrom: 1 to: self size
]

{ #category : 'converting' }
Symbol >> asSymbol [

	^ self
]

{ #category : 'accessing' }
Symbol >> at: index put: anObject [

	^ self error: 'symbols can not be modified.'
]

{ #category : 'converting' }
Symbol >> capitalized [

	^ super capitalized asSymbol
]

{ #category : 'copying' }
Symbol >> copy [

	^ self
]

{ #category : 'copying' }
Symbol >> copyWith: aCharacter [

	^ self asString copyWith: aCharacter
]

{ #category : 'copying' }
Symbol >> copyWithout: aCharacter [

	^ (super copyWithout: aCharacter) asSymbol
]

{ #category : 'evaluating' }
Symbol >> cull: anObject [

	^ anObject perform: self
]

{ #category : 'copying' }
Symbol >> deepCopy [

	^ self
]

{ #category : 'testing' }
Symbol >> isBinary [

	^ self numArgs = 1 and: [ self last ~= $: ]
]

{ #category : 'testing' }
Symbol >> isInfix [

	^ self isBinary
]

{ #category : 'testing' }
Symbol >> isKeyword [

	^ self notEmpty and: [ self last = $: ]
]

{ #category : 'testing' }
Symbol >> isSymbol [

	^ true
]

{ #category : 'testing' }
Symbol >> isUnary [

	^ self numArgs = 0
]

{ #category : 'testing' }
Symbol >> precedence [

	^ self isUnary ifTrue: [ 1 ] ifFalse: [ self isBinary ifTrue: [ 2 ] ifFalse: [ 3 ] ]
]

{ #category : 'printing' }
Symbol >> printOn: aStream [

	aStream nextPut: $#; nextPutAll: (self numArgs < 0 ifTrue: [ self surroundedByQuotes ] ifFalse: [ self ])
]

{ #category : 'copying' }
Symbol >> shallowCopy [

	^ self
]

{ #category : 'converting' }
Symbol >> uncapitalized [

	^ super uncapitalized asSymbol
]

{ #category : 'evaluating' }
Symbol >> value: anObject [

	^ anObject perform: self
]
