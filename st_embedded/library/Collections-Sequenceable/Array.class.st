"
I hold a fixed number of any objects. #(1 2) and { a. b } make instances of me.
"
Class {
	#name : 'Array',
	#superclass : 'ArrayedCollection',
	#type : 'variable',
	#category : 'Collections-Sequenceable',
	#package : 'Collections-Sequenceable'
}

{ #category : 'converting' }
Array >> asArray [

	^ self class == Array ifTrue: [ self ] ifFalse: [ super asArray ]
]

{ #category : 'private' }
Array >> collected: anArray [

	^ self class == Array ifTrue: [ anArray ] ifFalse: [ super collected: anArray ]
]

{ #category : 'testing' }
Array >> isArray [

	^ true
]

{ #category : 'testing' }
Array >> isLiteral [

	^ self class == Array and: [ self allSatisfy: [ :each | each isLiteral ] ]
]

{ #category : 'testing' }
Array >> isSelfEvaluating [

	^ self class == Array and: [ self allSatisfy: [ :each | each isSelfEvaluating ] ]
]

{ #category : 'printing' }
Array >> printOn: aStream [

	self isLiteral ifTrue: [ aStream nextPut: $#. ^ self printElementsOn: aStream ].
	self isSelfEvaluating ifFalse: [ ^ super printOn: aStream ].
	aStream nextPut: ${.
	self printOn: aStream delimiter: '. '.
	aStream nextPut: $}
]
