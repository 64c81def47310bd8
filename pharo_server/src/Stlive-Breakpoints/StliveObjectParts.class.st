"
I know the objects that make up one watched object, and follow them as it changes. A plain object is all of itself. A collection also has what holds its elements: the collections in its slots, a dictionary's associations, and a list's links. Its elements are no parts of it. A shared queue and a cache count as collections.

An entry is a part's kind, and how many fields refer to it, since an association moves from one field to another. Fields count from 1, the slots first.
"
Class {
	#name : 'StliveObjectParts',
	#superclass : 'Object',
	#instVars : [
		'root',
		'entries',
		'watches',
		'laterObstacle'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'testing' }
StliveObjectParts class >> canHave: anObject [
	"Not what never changes, nor what the virtual machine writes by itself."

	| class |
	class := StliveExecution current classOf: anObject.
	^ (class includesBehavior: Object) and: [
		  { Number. Character. Symbol. Boolean. UndefinedObject. BlockClosure. CompiledCode. Context. Process. ProcessorScheduler. Semaphore }
			  noneSatisfy: [ :each | class includesBehavior: each ] ]
]

{ #category : 'instance creation' }
StliveObjectParts class >> of: anObject for: theWatches [

	^ self new setRoot: anObject watches: theWatches
]

{ #category : 'private' }
StliveObjectParts >> add: aPart as: aKind [
	"Without recursion, since a list may be long."

	| pending |
	pending := OrderedCollection with: aPart -> aKind.
	[ pending isEmpty ] whileFalse: [
		| next entry |
		next := pending removeLast.
		entry := entries at: next key ifAbsentPut: [ next value -> 0 ].
		entry value: entry value + 1.
		entry value = 1 ifTrue: [
			watches protect: next key.
			laterObstacle ifNil: [ laterObstacle := watches obstacleIn: next key ].
			self partsIn: next key as: entry key do: [ :part :kind | pending add: part -> kind ] ] ]
]

{ #category : 'changing' }
StliveObjectParts >> addAll [

	self add: root as: self rootKind
]

{ #category : 'private' }
StliveObjectParts >> collectionKindOf: anObject [
	"nil if it is no collection. The library has some that do not inherit from Collection."

	((self is: anObject a: Collection) or: [ self is: anObject named: #SharedQueue ]) ifTrue: [ ^ #collection ].
	^ (self is: anObject named: #AbstractCache) ifTrue: [ #cache ]
]

{ #category : 'testing' }
StliveObjectParts >> findObstacle [
	"Why the barrier would miss writes to one of the parts that the object has now, or nil. This protects nothing."

	| pending seen |
	pending := OrderedCollection with: root -> self rootKind.
	seen := IdentitySet with: root.
	[ pending isEmpty ] whileFalse: [
		| next |
		next := pending removeLast.
		(watches obstacleIn: next key) ifNotNil: [ :reason | ^ reason ].
		self partsIn: next key as: next value do: [ :part :kind | (seen includes: part) ifFalse: [ pending add: (seen add: part) -> kind ] ] ].
	^ nil
]

{ #category : 'testing' }
StliveObjectParts >> includes: anObject [

	^ entries includesKey: anObject
]

{ #category : 'private' }
StliveObjectParts >> is: anObject a: aClass [

	^ (StliveExecution current classOf: anObject) includesBehavior: aClass
]

{ #category : 'private' }
StliveObjectParts >> is: anObject named: aClassName [
	"For a class that not every runtime has."

	^ self is: anObject a: (Smalltalk globals at: aClassName ifAbsent: [ ^ false ])
]

{ #category : 'testing' }
StliveObjectParts >> isCollection [

	^ self rootKind ~~ #plain
]

{ #category : 'private' }
StliveObjectParts >> kindOf: aValue at: aField in: aHolder as: aKind [
	"nil if aValue is no part."

	(aValue == nil or: [ aKind == #plain ]) ifTrue: [ ^ nil ].
	aKind == #table ifTrue: [ ^ (self is: aValue a: LookupKey) ifTrue: [ #plain ] ].
	((aField between: 1 and: aHolder class instSize) and: [ self class canHave: aValue ]) ifFalse: [ ^ nil ].
	(aKind == #doubleLink or: [ aKind == #cacheLink ]) ifTrue: [ ^ self kindOf: aValue at: aField inDoubleLink: aHolder as: aKind ].
	(self is: aValue a: Link) ifTrue: [ ^ ((self is: aHolder a: LinkedList) or: [ aKind == #link and: [ aField = 1 ] ]) ifTrue: [ #link ] ].
	aKind == #link ifTrue: [ ^ nil ].
	((self is: aHolder named: #DoubleLinkedList) and: [ self is: aValue named: #DoubleLink ]) ifTrue: [
		^ aKind == #cache ifTrue: [ #cacheLink ] ifFalse: [ #doubleLink ] ].
	(aKind == #cache and: [ self is: aValue named: #DoubleLinkedList ]) ifTrue: [ ^ #cache ].
	^ (self collectionKindOf: aValue) ifNotNil: [ :kind |
		  ((self is: aHolder a: HashedCollection) and: [ aHolder isDictionary and: [ aField <= HashedCollection instSize ] ])
			  ifTrue: [ #table ]
			  ifFalse: [ kind ] ]
]

{ #category : 'private' }
StliveObjectParts >> kindOf: aValue at: aField inDoubleLink: aLink as: aKind [
	"Only forwards, since links that count each other would never be released. A cache keeps each value in an association, which a link holds."

	| slot |
	slot := aLink class allInstVarNames at: aField.
	slot = #nextLink ifTrue: [ ^ aKind ].
	^ (aKind == #cacheLink and: [ slot = #value and: [ self is: aValue a: LookupKey ] ]) ifTrue: [ #plain ]
]

{ #category : 'accessing' }
StliveObjectParts >> laterObstacle [
	"Why the barrier misses writes to a part that came after the watch began, or nil."

	^ laterObstacle
]

{ #category : 'changing' }
StliveObjectParts >> note: aChange [
	"It holds a part, a field, the old value and the new. Answer whether that part is mine."

	| holder kind |
	holder := aChange at: 1.
	kind := (entries at: holder ifAbsent: [ ^ false ]) key.
	(self kindOf: (aChange at: 4) at: (aChange at: 2) in: holder as: kind) ifNotNil: [ :new | self add: (aChange at: 4) as: new ].
	(self kindOf: (aChange at: 3) at: (aChange at: 2) in: holder as: kind) ifNotNil: [ self remove: (aChange at: 3) ].
	^ true
]

{ #category : 'private' }
StliveObjectParts >> partsIn: aHolder as: aKind do: aBlock [

	| slots |
	aKind == #plain ifTrue: [ ^ self ].
	slots := aHolder class instSize.
	1 to: slots + (aKind == #table ifTrue: [ aHolder basicSize ] ifFalse: [ 0 ]) do: [ :field |
		| value |
		value := field <= slots ifTrue: [ aHolder instVarAt: field ] ifFalse: [ aHolder basicAt: field - slots ].
		(self kindOf: value at: field in: aHolder as: aKind) ifNotNil: [ :kind | aBlock value: value value: kind ] ]
]

{ #category : 'private' }
StliveObjectParts >> remove: aPart [

	| pending |
	pending := OrderedCollection with: aPart.
	[ pending isEmpty ] whileFalse: [
		| next |
		next := pending removeLast.
		entries at: next ifPresent: [ :entry |
			entry value: entry value - 1.
			entry value = 0 ifTrue: [
				entries removeKey: next.
				watches release: next.
				self partsIn: next as: entry key do: [ :part :kind | pending add: part ] ] ] ]
]

{ #category : 'changing' }
StliveObjectParts >> removeAll [

	| old |
	old := entries.
	entries := IdentityDictionary new.
	old keysDo: [ :each | watches release: each ]
]

{ #category : 'accessing' }
StliveObjectParts >> root [

	^ root
]

{ #category : 'private' }
StliveObjectParts >> rootKind [

	^ (self collectionKindOf: root) ifNil: [ #plain ]
]

{ #category : 'initialization' }
StliveObjectParts >> setRoot: anObject watches: theWatches [

	root := anObject.
	watches := theWatches.
	entries := IdentityDictionary new
]
