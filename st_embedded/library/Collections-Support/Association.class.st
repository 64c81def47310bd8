"
I pair a key with a value: key -> value. Dictionaries are made of me.
"
Class {
	#name : 'Association',
	#superclass : 'LookupKey',
	#instVars : [
		'value'
	],
	#category : 'Collections-Support',
	#package : 'Collections-Support'
}

{ #category : 'instance creation' }
Association class >> key: aKey value: anObject [

	^ self basicNew key: aKey value: anObject
]

{ #category : 'comparing' }
Association >> = other [

	^ super = other and: [ value = other value ]
]

{ #category : 'comparing' }
Association >> hash [

	^ key hash
]

{ #category : 'testing' }
Association >> isAssociation [

	^ true
]

{ #category : 'testing' }
Association >> isSelfEvaluating [

	^ self class == Association and: [ key isSelfEvaluating and: [ value isSelfEvaluating ] ]
]

{ #category : 'accessing' }
Association >> key: aKey value: anObject [

	key := aKey.
	value := anObject
]

{ #category : 'printing' }
Association >> printOn: aStream [

	aStream print: key; nextPutAll: '->'; print: value
]

{ #category : 'printing' }
Association >> storeOn: aStream [

	aStream nextPut: $(; store: key; nextPutAll: '->'; store: value; nextPut: $)
]

{ #category : 'accessing' }
Association >> value [

	^ value
]

{ #category : 'accessing' }
Association >> value: anObject [

	value := anObject
]
