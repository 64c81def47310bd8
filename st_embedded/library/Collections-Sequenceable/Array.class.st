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

{ #category : 'enumerating' }
Array >> select: aBlock [

	| chosen count each |
	chosen := Array new: self size.
	count := 0.
	1 to: chosen size do: [ :index |
		each := self at: index.
		(aBlock value: each) ifTrue: [ chosen at: (count := count + 1) put: each ] ].
	^ self collected: (chosen copyFrom: 1 to: count)
]
