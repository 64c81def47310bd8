"
What true and false share. The compiler turns conditionals on literal blocks into jumps, so these methods run only for other arguments.
"
Class {
	#name : 'Boolean',
	#superclass : 'Object',
	#category : 'Kernel-Objects',
	#package : 'Kernel-Objects'
}

{ #category : 'logical operations' }
Boolean >> & aBoolean [

	^ self ifTrue: [ aBoolean ] ifFalse: [ false ]
]

{ #category : 'logical operations' }
Boolean >> ==> aBlock [

	^ self not or: [ aBlock value ]
]

{ #category : 'controlling' }
Boolean >> and: aBlock [

	^ self and: [ aBlock value ]
]

{ #category : 'converting' }
Boolean >> asBit [

	^ self ifTrue: [ 1 ] ifFalse: [ 0 ]
]

{ #category : 'converting' }
Boolean >> asInteger [

	^ self asBit
]

{ #category : 'logical operations' }
Boolean >> eqv: aBoolean [

	^ self == aBoolean
]

{ #category : 'controlling' }
Boolean >> ifFalse: aBlock [

	^ self ifFalse: [ aBlock value ]
]

{ #category : 'controlling' }
Boolean >> ifFalse: falseBlock ifTrue: trueBlock [

	^ self ifTrue: [ trueBlock value ] ifFalse: [ falseBlock value ]
]

{ #category : 'controlling' }
Boolean >> ifTrue: aBlock [

	^ self ifTrue: [ aBlock value ]
]

{ #category : 'controlling' }
Boolean >> ifTrue: trueBlock ifFalse: falseBlock [

	^ self ifTrue: [ trueBlock value ] ifFalse: [ falseBlock value ]
]

{ #category : 'testing' }
Boolean >> isLiteral [

	^ true
]

{ #category : 'logical operations' }
Boolean >> not [

	^ self ifTrue: [ false ] ifFalse: [ true ]
]

{ #category : 'controlling' }
Boolean >> or: aBlock [

	^ self or: [ aBlock value ]
]

{ #category : 'printing' }
Boolean >> printOn: aStream [

	aStream nextPutAll: (self ifTrue: [ 'true' ] ifFalse: [ 'false' ])
]

{ #category : 'logical operations' }
Boolean >> xor: aBoolean [

	^ (self == aBoolean value) not
]

{ #category : 'logical operations' }
Boolean >> | aBoolean [

	^ self ifTrue: [ true ] ifFalse: [ aBoolean ]
]
