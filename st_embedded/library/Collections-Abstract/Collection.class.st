"
I am the root of everything that holds elements. A subclass supplies do: and, if it can grow, add: and remove:ifAbsent:; I derive the rest.
"
Class {
	#name : 'Collection',
	#superclass : 'Object',
	#category : 'Collections-Abstract',
	#package : 'Collections-Abstract'
}

{ #category : 'instance creation' }
Collection class >> empty [

	^ self new
]

{ #category : 'instance creation' }
Collection class >> newFrom: aCollection [

	^ self withAll: aCollection
]

{ #category : 'private' }
Collection class >> ofElements: anArray [
	"As withAll:, except that the elements given to a dictionary are its associations."
	^ self withAll: anArray
]

{ #category : 'instance creation' }
Collection class >> with: a [

	^ self ofElements: { a }
]

{ #category : 'instance creation' }
Collection class >> with: a with: b [

	^ self ofElements: { a. b }
]

{ #category : 'instance creation' }
Collection class >> with: a with: b with: c [

	^ self ofElements: { a. b. c }
]

{ #category : 'instance creation' }
Collection class >> with: a with: b with: c with: d [

	^ self ofElements: { a. b. c. d }
]

{ #category : 'instance creation' }
Collection class >> with: a with: b with: c with: d with: e [

	^ self ofElements: { a. b. c. d. e }
]

{ #category : 'instance creation' }
Collection class >> with: a with: b with: c with: d with: e with: f [

	^ self ofElements: { a. b. c. d. e. f }
]

{ #category : 'instance creation' }
Collection class >> withAll: aCollection [

	| result |
	result := self new.
	result addAll: aCollection.
	^ result
]

{ #category : 'adding' }
Collection >> add: anObject [

	^ self subclassResponsibility
]

{ #category : 'adding' }
Collection >> add: anObject withOccurrences: count [

	count timesRepeat: [ self add: anObject ].
	^ anObject
]

{ #category : 'adding' }
Collection >> addAll: aCollection [

	aCollection do: [ :each | self add: each ].
	^ aCollection
]

{ #category : 'adding' }
Collection >> addIfNotPresent: anObject [

	(self includes: anObject) ifFalse: [ self add: anObject ].
	^ anObject
]

{ #category : 'testing' }
Collection >> allSatisfy: aBlock [

	self do: [ :each | (aBlock value: each) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'accessing' }
Collection >> anyOne [

	self do: [ :each | ^ each ].
	^ self errorEmptyCollection
]

{ #category : 'testing' }
Collection >> anySatisfy: aBlock [

	self do: [ :each | (aBlock value: each) ifTrue: [ ^ true ] ].
	^ false
]

{ #category : 'converting' }
Collection >> asArray [

	| result index |
	result := Array new: self size.
	index := 0.
	self do: [ :each | result at: (index := index + 1) put: each ].
	^ result
]

{ #category : 'converting' }
Collection >> asBag [

	^ (Bag new: self size) addAll: self; yourself
]

{ #category : 'converting' }
Collection >> asByteArray [

	^ ByteArray withAll: self
]

{ #category : 'printing' }
Collection >> asCommaString [

	^ String streamContents: [ :out | self asStringOn: out delimiter: ', ' ]
]

{ #category : 'printing' }
Collection >> asCommaStringAnd [

	^ String streamContents: [ :out | self asStringOn: out delimiter: ', ' last: ' and ' ]
]

{ #category : 'converting' }
Collection >> asDictionary [

	^ Dictionary newFrom: self
]

{ #category : 'converting' }
Collection >> asIdentitySet [

	^ IdentitySet withAll: self
]

{ #category : 'converting' }
Collection >> asOrderedCollection [

	^ OrderedCollection withAll: self
]

{ #category : 'converting' }
Collection >> asOrderedDictionary [

	^ OrderedDictionary newFrom: self
]

{ #category : 'converting' }
Collection >> asSet [

	^ Set withAll: self
]

{ #category : 'converting' }
Collection >> asSortedCollection [

	^ SortedCollection withAll: self
]

{ #category : 'converting' }
Collection >> asSortedCollection: aSortBlock [

	^ (SortedCollection sortBlock: aSortBlock) addAll: self; yourself
]

{ #category : 'printing' }
Collection >> asStringOn: aStream delimiter: aString [

	self asStringOn: aStream delimiter: aString last: aString
]

{ #category : 'printing' }
Collection >> asStringOn: aStream delimiter: aString last: lastString [

	self asArray withIndexDo: [ :each :index |
		index > 1 ifTrue: [ aStream nextPutAll: (index = self size ifTrue: [ lastString ] ifFalse: [ aString ]) ].
		aStream nextPutAll: each asString ]
]

{ #category : 'accessing' }
Collection >> capacity [

	^ self size
]

{ #category : 'testing' }
Collection >> contains: aBlock [

	^ self anySatisfy: aBlock
]

{ #category : 'printing' }
Collection >> displayStringOn: aStream [

	self printNameOn: aStream.
	aStream nextPutAll: ' ['; print: self size; space; nextPutAll: ('item' asPluralBasedOn: self); nextPutAll: '] '.
	self printElementsOn: aStream
]

{ #category : 'enumerating' }
Collection >> do: aBlock [

	^ self subclassResponsibility
]

{ #category : 'errors' }
Collection >> emptyCheck [

	self isEmpty ifTrue: [ self errorEmptyCollection ]
]

{ #category : 'errors' }
Collection >> errorEmptyCollection [

	^ CollectionIsEmpty signalWith: self
]

{ #category : 'errors' }
Collection >> errorNotFound: anObject [

	^ NotFound signalFor: anObject in: self
]

{ #category : 'errors' }
Collection >> errorSubscriptBounds: index [

	^ SubscriptOutOfBounds signalFor: index lowerBound: nil upperBound: nil in: self
]

{ #category : 'comparing' }
Collection >> hash [
	"Independent of order. Large collections hash by size, so that hashing stays cheap."

	self size > 10 ifTrue: [ ^ self size ].
	^ self inject: self size into: [ :sum :each | sum bitXor: each hash ]
]

{ #category : 'testing' }
Collection >> identityIncludes: anObject [

	^ self anySatisfy: [ :each | each == anObject ]
]

{ #category : 'testing' }
Collection >> ifEmpty: aBlock [

	^ self isEmpty ifTrue: [ aBlock value ] ifFalse: [ self ]
]

{ #category : 'testing' }
Collection >> ifEmpty: emptyBlock ifNotEmpty: aBlock [

	^ self isEmpty ifTrue: [ emptyBlock value ] ifFalse: [ aBlock cull: self ]
]

{ #category : 'testing' }
Collection >> ifNotEmpty: aBlock [

	^ self isEmpty ifTrue: [ self ] ifFalse: [ aBlock cull: self ]
]

{ #category : 'testing' }
Collection >> ifNotEmpty: aBlock ifEmpty: emptyBlock [

	^ self ifEmpty: emptyBlock ifNotEmpty: aBlock
]

{ #category : 'testing' }
Collection >> includes: anObject [

	^ self anySatisfy: [ :each | anObject = each ]
]

{ #category : 'testing' }
Collection >> includesAll: aCollection [

	^ aCollection allSatisfy: [ :each | self includes: each ]
]

{ #category : 'testing' }
Collection >> includesAny: aCollection [

	^ aCollection anySatisfy: [ :each | self includes: each ]
]

{ #category : 'testing' }
Collection >> includesAnyOf: aCollection [

	^ self includesAny: aCollection
]

{ #category : 'testing' }
Collection >> isCollection [

	^ true
]

{ #category : 'testing' }
Collection >> isEmpty [

	^ self size = 0
]

{ #category : 'testing' }
Collection >> isEmptyOrNil [

	^ self isEmpty
]

{ #category : 'testing' }
Collection >> isNotEmpty [

	^ self isEmpty not
]

{ #category : 'testing' }
Collection >> isSequenceable [

	^ false
]

{ #category : 'testing' }
Collection >> noneSatisfy: aBlock [

	^ (self anySatisfy: aBlock) not
]

{ #category : 'testing' }
Collection >> notEmpty [

	^ self isEmpty not
]

{ #category : 'printing' }
Collection >> printElementsOn: aStream [

	aStream nextPut: $(.
	self printOn: aStream delimiter: ' '.
	aStream nextPut: $)
]

{ #category : 'printing' }
Collection >> printNameOn: aStream [

	super printOn: aStream
]

{ #category : 'printing' }
Collection >> printOn: aStream [

	self printNameOn: aStream; printElementsOn: aStream
]

{ #category : 'printing' }
Collection >> printOn: aStream delimiter: aString [

	self do: [ :each | aStream print: each ] separatedBy: [ aStream nextPutAll: aString ]
]

{ #category : 'printing' }
Collection >> printOn: aStream delimiter: aString last: lastString [

	(self asArray collect: [ :each | each printString ]) asStringOn: aStream delimiter: aString last: lastString
]

{ #category : 'removing' }
Collection >> remove: anObject [

	^ self remove: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : 'removing' }
Collection >> remove: anObject ifAbsent: aBlock [

	^ self subclassResponsibility
]

{ #category : 'removing' }
Collection >> removeAll [

	self removeAll: self asArray
]

{ #category : 'removing' }
Collection >> removeAll: aCollection [

	aCollection asArray do: [ :each | self remove: each ].
	^ aCollection
]

{ #category : 'removing' }
Collection >> removeAllFoundIn: aCollection [

	aCollection asArray do: [ :each | self remove: each ifAbsent: [ ] ].
	^ aCollection
]

{ #category : 'removing' }
Collection >> removeAllSuchThat: aBlock [

	self removeAll: (self asArray select: aBlock)
]

{ #category : 'accessing' }
Collection >> size [

	^ self count: [ :each | true ]
]

{ #category : 'converting' }
Collection >> sorted [

	^ self sorted: [ :a :b | a <= b ]
]

{ #category : 'converting' }
Collection >> sorted: aSortBlock [

	^ self asArray sorted: aSortBlock
]

{ #category : 'printing' }
Collection >> storeOn: aStream [

	aStream nextPutAll: '(('; nextPutAll: self class name; nextPutAll: ' new)'.
	self storedElements do: [ :each | aStream nextPutAll: ' add: '; store: each; nextPut: $; ].
	aStream nextPutAll: (self isEmpty ifTrue: [ ')' ] ifFalse: [ ' yourself)' ])
]

{ #category : 'private' }
Collection >> storedElements [

	^ self
]
