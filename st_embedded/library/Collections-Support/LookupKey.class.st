"
I hold a key, and compare by it.
"
Class {
	#name : 'LookupKey',
	#superclass : 'Magnitude',
	#instVars : [
		'key'
	],
	#category : 'Collections-Support',
	#package : 'Collections-Support'
}

{ #category : 'instance creation' }
LookupKey class >> key: aKey [

	^ self basicNew key: aKey
]

{ #category : 'comparing' }
LookupKey >> < other [

	^ key < other key
]

{ #category : 'comparing' }
LookupKey >> = other [

	^ self species == other species and: [ key = other key ]
]

{ #category : 'comparing' }
LookupKey >> hash [

	^ key hash
]

{ #category : 'accessing' }
LookupKey >> key [

	^ key
]

{ #category : 'accessing' }
LookupKey >> key: aKey [

	key := aKey
]

{ #category : 'printing' }
LookupKey >> printOn: aStream [

	aStream print: key
]
