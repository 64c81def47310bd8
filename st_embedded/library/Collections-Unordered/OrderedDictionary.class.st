"
I am a dictionary that remembers the order in which its keys arrived. In Pharo I am not a subclass of Dictionary.
"
Class {
	#name : 'OrderedDictionary',
	#superclass : 'Dictionary',
	#instVars : [
		'ordered'
	],
	#category : 'Collections-Unordered',
	#package : 'Collections-Unordered'
}

{ #category : 'comparing' }
OrderedDictionary >> = other [

	^ self species == other species and: [ self associations = other associations ]
]

{ #category : 'adding' }
OrderedDictionary >> addAll: associations [

	associations associationsDo: [ :each | self at: each key put: each value ].
	^ associations
]

{ #category : 'accessing' }
OrderedDictionary >> associations [

	^ ordered asArray
]

{ #category : 'private' }
OrderedDictionary >> atNewIndex: index put: entry [

	ordered add: entry.
	super atNewIndex: index put: entry
]

{ #category : 'accessing' }
OrderedDictionary >> indexOfKey: key [

	^ self keys indexOf: key
]

{ #category : 'initialization' }
OrderedDictionary >> initialize: tableSize [

	ordered := OrderedCollection new.
	super initialize: tableSize
]

{ #category : 'accessing' }
OrderedDictionary >> keyAtIndex: index [

	^ (ordered at: index) key
]

{ #category : 'copying' }
OrderedDictionary >> postCopy [

	| original |
	original := ordered.
	ordered := OrderedCollection new.
	self removeAll; addAll: original
]

{ #category : 'printing' }
OrderedDictionary >> printElementsOn: aStream [

	ordered printElementsOn: aStream
]

{ #category : 'removing' }
OrderedDictionary >> removeAll [

	super removeAll.
	ordered removeAll
]

{ #category : 'private' }
OrderedDictionary >> removeIndex: index [

	ordered removeAt: (ordered identityIndexOf: (array at: index)).
	super removeIndex: index
]

{ #category : 'removing' }
OrderedDictionary >> removeKeys: keys [

	keys do: [ :each | self removeKey: each ifAbsent: [  ] ]
]
