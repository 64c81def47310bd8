"
I map keys, compared with =, to values. As a collection my elements are the values; my entries are Associations.
"
Class {
	#name : 'Dictionary',
	#superclass : 'HashedCollection',
	#category : 'Collections-Unordered',
	#package : 'Collections-Unordered'
}

{ #category : 'instance creation' }
Dictionary class >> newFrom: associations [

	^ (self new: associations size) putAll: associations
]

{ #category : 'instance creation' }
Dictionary class >> newFromKeys: keys andValues: values [

	| result |
	result := self new.
	keys asArray with: values do: [ :key :value | result at: key put: value ].
	^ result
]

{ #category : 'instance creation' }
Dictionary class >> newFromPairs: pairs [

	^ self newFrom: (pairs pairsCollect: [ :key :value | key -> value ])
]

{ #category : 'private' }
Dictionary class >> ofElements: associations [

	^ self newFrom: associations
]

{ #category : 'private' }
Dictionary class >> tableSizeFor: capacity [

	^ capacity < 4 ifTrue: [ 5 ] ifFalse: [ super tableSizeFor: capacity + 1 ]
]

{ #category : 'comparing' }
Dictionary >> = other [

	^ self species == other species and: [ self size = other size and: [ self associations allSatisfy: [ :each | other includesAssociation: each ] ] ]
]

{ #category : 'adding' }
Dictionary >> add: anAssociation [
	"Under a new key I keep the association itself."
	| index |
	index := self scanFor: anAssociation key.
	(array at: index)
		ifNil: [ self atNewIndex: index put: anAssociation ]
		ifNotNil: [ :entry | entry value: anAssociation value ].
	^ anAssociation
]

{ #category : 'adding' }
Dictionary >> addAll: aKeyedCollection [
	"As in Pharo, the keys of a sequence are its indices, even when it holds associations."
	aKeyedCollection keysAndValuesDo: [ :key :value | self at: key put: value ].
	^ aKeyedCollection
]

{ #category : 'converting' }
Dictionary >> asDictionary [

	^ self class == Dictionary ifTrue: [ self ] ifFalse: [ super asDictionary ]
]

{ #category : 'accessing' }
Dictionary >> associationAt: key [

	^ self associationAt: key ifAbsent: [ self errorKeyNotFound: key ]
]

{ #category : 'accessing' }
Dictionary >> associationAt: key ifAbsent: aBlock [

	^ (array at: (self scanFor: key)) ifNil: [ aBlock value ]
]

{ #category : 'accessing' }
Dictionary >> associationAt: key ifPresent: aBlock [

	^ self associationAt: key ifPresent: aBlock ifAbsent: [ nil ]
]

{ #category : 'accessing' }
Dictionary >> associationAt: key ifPresent: aBlock ifAbsent: absentBlock [

	^ aBlock cull: (self associationAt: key ifAbsent: [ ^ absentBlock value ])
]

{ #category : 'accessing' }
Dictionary >> associations [

	^ self entries
]

{ #category : 'enumerating' }
Dictionary >> associationsDo: aBlock [

	self associations do: aBlock
]

{ #category : 'enumerating' }
Dictionary >> associationsSelect: aBlock [

	| result |
	result := self copyEmpty.
	self associationsDo: [ :each | (aBlock value: each) ifTrue: [ result at: each key put: each value ] ].
	^ result
]

{ #category : 'accessing' }
Dictionary >> at: key [

	^ ((array at: (self scanFor: key)) ifNil: [ ^ self errorKeyNotFound: key ]) value
]

{ #category : 'accessing' }
Dictionary >> at: key at: innerKey [

	^ (self at: key) at: innerKey
]

{ #category : 'accessing' }
Dictionary >> at: key at: innerKey ifAbsent: aBlock [

	^ (self at: key ifAbsent: [ ^ aBlock value ]) at: innerKey ifAbsent: aBlock
]

{ #category : 'accessing' }
Dictionary >> at: key at: innerKey ifAbsentPut: aBlock [

	^ (self at: key ifAbsentPut: [ self species new ]) at: innerKey ifAbsentPut: aBlock
]

{ #category : 'accessing' }
Dictionary >> at: key at: innerKey put: anObject [

	^ (self at: key ifAbsentPut: [ self species new ]) at: innerKey put: anObject
]

{ #category : 'accessing' }
Dictionary >> at: key ifAbsent: aBlock [

	^ ((array at: (self scanFor: key)) ifNil: [ ^ aBlock value ]) value
]

{ #category : 'accessing' }
Dictionary >> at: key ifAbsentPut: aBlock [

	^ ((array at: (self scanFor: key)) ifNil: [ ^ self at: key put: aBlock value ]) value
]

{ #category : 'accessing' }
Dictionary >> at: key ifPresent: aBlock [

	^ aBlock cull: (self at: key ifAbsent: [ ^ nil ])
]

{ #category : 'accessing' }
Dictionary >> at: key ifPresent: aBlock ifAbsent: absentBlock [

	^ aBlock cull: (self at: key ifAbsent: [ ^ absentBlock value ])
]

{ #category : 'accessing' }
Dictionary >> at: key ifPresent: aBlock ifAbsentPut: absentBlock [

	^ self at: key ifPresent: aBlock ifAbsent: [ self at: key put: absentBlock value ]
]

{ #category : 'accessing' }
Dictionary >> at: key put: anObject [

	<primitive: 'Dictionary.atPut'>
	| index |
	index := self scanFor: key.
	(array at: index)
		ifNil: [ self atNewIndex: index put: (Association key: key value: anObject) ]
		ifNotNil: [ :entry | entry value: anObject ].
	^ anObject
]

{ #category : 'accessing' }
Dictionary >> at: key update: aBlock [

	self at: key put: (aBlock value: (self at: key))
]

{ #category : 'accessing' }
Dictionary >> at: key update: aBlock initial: initial [

	self at: key put: (self at: key ifPresent: aBlock ifAbsent: [ initial value ])
]

{ #category : 'enumerating' }
Dictionary >> collect: aBlock [

	| result |
	result := self copyEmpty.
	self keysAndValuesDo: [ :key :value | result at: key put: (aBlock value: value) ].
	^ result
]

{ #category : 'copying' }
Dictionary >> copyWith: anAssociation [

	^ self copy add: anAssociation; yourself
]

{ #category : 'set operations' }
Dictionary >> difference: other [

	^ self associationsSelect: [ :each | (other includesAssociation: each) not ]
]

{ #category : 'enumerating' }
Dictionary >> do: aBlock [

	self valuesDo: aBlock
]

{ #category : 'private' }
Dictionary >> errorKeyNotFound: key [

	^ KeyNotFound signalFor: key in: self
]

{ #category : 'enumerating' }
Dictionary >> flatCollect: aBlock [

	^ self flatCollect: aBlock as: OrderedCollection
]

{ #category : 'enumerating' }
Dictionary >> groupedBy: aBlock [

	^ (self associations groupedBy: [ :each | aBlock value: each value ]) collect: [ :group | self species newFrom: group ]
]

{ #category : 'private' }
Dictionary >> hasOnlyStableKeys [

	<primitive: 'Dictionary.isStable'>
	^ false
]

{ #category : 'testing' }
Dictionary >> includesAssociation: anAssociation [

	^ (self at: anAssociation key ifAbsent: [ ^ false ]) = anAssociation value
]

{ #category : 'testing' }
Dictionary >> includesKey: key [

	^ (array at: (self scanFor: key)) notNil
]

{ #category : 'set operations' }
Dictionary >> intersection: other [

	^ self associationsSelect: [ :each | other includesAssociation: each ]
]

{ #category : 'testing' }
Dictionary >> isDictionary [

	^ true
]

{ #category : 'accessing' }
Dictionary >> keyAtIdentityValue: anObject ifAbsent: aBlock [

	^ (self associations detect: [ :each | anObject == each value ] ifNone: [ ^ aBlock value ]) key
]

{ #category : 'accessing' }
Dictionary >> keyAtValue: anObject [

	^ self keyAtValue: anObject ifAbsent: [ ValueNotFound signalFor: anObject in: self ]
]

{ #category : 'accessing' }
Dictionary >> keyAtValue: anObject ifAbsent: aBlock [

	^ (self associations detect: [ :each | anObject = each value ] ifNone: [ ^ aBlock value ]) key
]

{ #category : 'private' }
Dictionary >> keyOf: entry [

	^ entry key
]

{ #category : 'accessing' }
Dictionary >> keys [

	^ self associations collect: [ :each | each key ]
]

{ #category : 'enumerating' }
Dictionary >> keysAndValuesDo: aBlock [

	self associationsDo: [ :each | aBlock value: each key value: each value ]
]

{ #category : 'removing' }
Dictionary >> keysAndValuesRemove: aBlock [

	self keysAndValuesDo: [ :key :value | (aBlock value: key value: value) ifTrue: [ self removeKey: key ] ]
]

{ #category : 'enumerating' }
Dictionary >> keysDo: aBlock [

	self associationsDo: [ :each | aBlock value: each key ]
]

{ #category : 'accessing' }
Dictionary >> keysSortedSafely [
	"Numbers and strings sort among themselves. Other keys are grouped by class, and sort by their text."
	^ self keys sorted: [ :a :b |
		(a isNumber & b isNumber or: [ a isString & b isString ])
			ifTrue: [ a <= b ]
			ifFalse: [ a class == b class ifTrue: [ a asString <= b asString ] ifFalse: [ a class name < b class name ] ] ]
]

{ #category : 'copying' }
Dictionary >> postCopy [

	array := array collect: [ :each | each copy ]
]

{ #category : 'printing' }
Dictionary >> printElementsOn: aStream [

	aStream nextPut: $(.
	self size > 100
		ifTrue: [ aStream nextPutAll: 'size '; print: self size ]
		ifFalse: [ self keysSortedSafely do: [ :key | aStream print: key; nextPutAll: '->'; print: (self at: key); space ] ].
	aStream nextPut: $)
]

{ #category : 'private' }
Dictionary >> putAll: associations [

	<primitive: 'Dictionary.putAll'>
	associations associationsDo: [ :each | self at: each key put: each value ]
]

{ #category : 'removing' }
Dictionary >> remove: anObject ifAbsent: aBlock [

	^ self shouldNotImplement
]

{ #category : 'removing' }
Dictionary >> removeKey: key [

	^ self removeKey: key ifAbsent: [ self errorKeyNotFound: key ]
]

{ #category : 'removing' }
Dictionary >> removeKey: key ifAbsent: aBlock [

	| index entry |
	index := self scanFor: key.
	entry := (array at: index) ifNil: [ ^ aBlock value ].
	self removeIndex: index.
	^ entry value
]

{ #category : 'private' }
Dictionary >> scanFor: key [

	<primitive: 'Dictionary.scan'>
	^ self probeFrom: key hash until: [ :each | each = key ]
]

{ #category : 'enumerating' }
Dictionary >> select: aBlock [

	^ self associationsSelect: [ :each | aBlock value: each value ]
]

{ #category : 'private' }
Dictionary >> storedElements [

	^ self associations
]

{ #category : 'set operations' }
Dictionary >> union: other [

	^ self , other
]

{ #category : 'accessing' }
Dictionary >> values [

	^ self associations collect: [ :each | each value ]
]

{ #category : 'enumerating' }
Dictionary >> valuesDo: aBlock [

	self associationsDo: [ :each | aBlock value: each value ]
]
