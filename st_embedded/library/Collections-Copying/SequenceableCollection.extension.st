Extension { #name : 'SequenceableCollection' }

{ #category : '*Collections-Copying' }
SequenceableCollection >> , aCollection [

	<primitive: 'Sequence.concatenate'>
	aCollection isCollection ifFalse: [ ^ self error: 'Instances of ' , aCollection class name , ' are not indexable' ].
	^ self copyLike: self asArray , (Array withAll: aCollection)
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> allButFirst [

	^ self allButFirst: 1
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> allButFirst: count [

	^ self copyFrom: count + 1 to: self size
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> allButLast [

	^ self allButLast: 1
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> allButLast: count [

	^ self copyFrom: 1 to: self size - count
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyAfter: anObject [

	^ self allButFirst: (self indexOf: anObject ifAbsent: [ self size ])
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyAfterLast: anObject [

	^ self allButFirst: (self lastIndexOf: anObject ifAbsent: [ self size ])
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyEmpty [

	^ self copyLike: #(  )
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyFrom: start to: stop [

	<primitive: 'Sequence.copy'>
	stop + 1 < start ifTrue: [ ^ self primitiveFailed ].
	^ self copyLike: ((start to: stop) collect: [ :index | self at: index ])
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyReplaceAll: old with: new [

	<primitive: 'String.replaceAll'>
	^ self copyLike: (new asArray join: (self splitOnSubCollection: old))
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyReplaceFrom: start to: stop with: replacement [

	^ (self first: start - 1) , replacement , (self allButFirst: stop)
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyUpThrough: anObject [

	^ self first: (self indexOf: anObject ifAbsent: [ self size ])
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyUpTo: anObject [

	^ self first: (self indexOf: anObject ifAbsent: [ self size + 1 ]) - 1
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyUpToLast: anObject [

	^ self first: (self lastIndexOf: anObject ifAbsent: [ self size + 1 ]) - 1
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyWithAll: aCollection [

	^ self , aCollection
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyWithFirst: anObject [

	^ self copyLike: { anObject } , self
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyWithoutFirst [

	^ self allButFirst
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> copyWithoutIndex: index [

	^ (self first: index - 1) , (self allButFirst: index)
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> first: count [

	^ self copyFrom: 1 to: count
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> forceTo: length paddingWith: anObject [

	^ (self takeFirst: length) , (Array new: (length - self size max: 0) withAll: anObject)
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> join: parts [
	"The parts with me between them. A part that is not a sequence counts as one element."

	| all |
	all := OrderedCollection new.
	parts
		do: [ :each | each isCollection ifTrue: [ all addAll: each ] ifFalse: [ all add: each ] ]
		separatedBy: [ all addAll: self ].
	^ self copyLike: all
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> joinUsing: separator [

	^ separator join: self
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> joinUsing: separator last: lastSeparator [

	^ String streamContents: [ :out | self asStringOn: out delimiter: separator asString last: lastSeparator asString ]
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> last: count [

	^ self allButFirst: self size - count
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> reverse [

	^ self reversed
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> reversed [

	<primitive: 'Sequence.reversed'>
	^ self copyLike: self asArray reversed
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> shuffle [

	^ self shuffleBy: Random shared
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> shuffleBy: aRandom [

	self size to: 2 by: -1 do: [ :index | self swap: index with: (aRandom nextInteger: index) ]
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> shuffled [

	^ self shuffledBy: Random shared
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> shuffledBy: aRandom [

	^ (self copyLike: self) shuffleBy: aRandom
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> split: aSequence [

	^ aSequence splitOnSubCollection: self
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> splitOn: separator [
	"The separator is an element, a sequence, or a block that tests an element."

	^ separator split: self
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> splitOn: separator do: aBlock [

	(self splitOn: separator) do: aBlock
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> splitOnSubCollection: separator [

	| parts start stop |
	parts := OrderedCollection new.
	start := 1.
	[ (stop := self indexOfSubCollection: separator startingAt: start) > 0 ] whileTrue: [
		parts add: (self copyFrom: start to: stop - 1).
		start := stop + separator size ].
	^ parts add: (self allButFirst: start - 1); yourself
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> splitWhere: aBlock [

	| parts start |
	parts := OrderedCollection new.
	start := 1.
	self withIndexDo: [ :each :index |
		(aBlock value: each) ifTrue: [
			parts add: (self copyFrom: start to: index - 1).
			start := index + 1 ] ].
	^ parts add: (self allButFirst: start - 1); yourself
]

{ #category : '*Collections-Copying' }
SequenceableCollection >> takeFirst: count [

	^ self first: (count min: self size)
]
