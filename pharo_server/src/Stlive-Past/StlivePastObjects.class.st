"
I make copies of objects as they were at one time, so that their own code can print them and evaluations can use them. Numbers, symbols and classes stand for themselves. What the record does not have is a StliveUnknown, and so is what lies beyond my limit of objects from the one that was asked for.
"
Class {
	#name : 'StlivePastObjects',
	#superclass : 'Object',
	#instVars : [
		'timeline',
		'time',
		'limit',
		'copies',
		'originals',
		'omitted',
		'pending',
		'budget',
		'hasChanges',
		'unknownUsed',
		'staticValues'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StlivePastObjects class >> in: aTimeline at: aTime limit: aCount [

	^ self new setTimeline: aTimeline time: aTime limit: aCount
]

{ #category : 'private' }
StlivePastObjects >> addStaticsOf: aClassOrBinding to: aCollection [
	"An object that is unknown, and is still there, stays: it may be the Transcript."

	| execution present state |
	execution := StliveExecution current.
	present := execution stateOf: aClassOrBinding.
	state := self stateOf: aClassOrBinding.
	(aClassOrBinding isBehavior ifTrue: [ Object class instSize + 1 to: present slots size ] ifFalse: [ #( 2 ) ]) do: [ :index |
		| name now value |
		name := (timeline states objects slotNamesOf: (execution classOf: aClassOrBinding)) at: index.
		now := present slots at: index.
		value := state ifNil: [ self ] ifNotNil: [ state slotNamed: name ifAbsent: [ self ] ].
		((value == now or: [ value == self ]) and: [ (self isConstant: now) not and: [ (timeline states objects tracks: now) not ] ]) ifFalse: [
			aCollection add: (StlivePlace in: aClassOrBinding at: index)
				-> (value == self ifTrue: [ self unknown: 'a class variable or global' ] ifFalse: [ self copyOf: value ]) ] ]
]

{ #category : 'running' }
StlivePastObjects >> asPastDo: aBlock [
	"In a guard, whose changes would otherwise be recorded. The record has no dynamic variables."

	| role |
	role := StliveRole value.
	StliveRole value: #past.
	timeline processVariables do: [ :each |
		StliveExecution current setProcessVariable: each to: (self unknown: 'the value of ' , each class name) in: Processor activeProcess ].
	^ aBlock ensure: [ StliveRole value: role ]
]

{ #category : 'accessing' }
StlivePastObjects >> copyOf: anObject [

	| copy |
	(omitted includes: anObject) ifTrue: [ copies removeKey: (omitted remove: anObject) ].
	budget := limit.
	copy := self shellOf: anObject isPart: true.
	[ pending isEmpty ] whileFalse: [
		| next |
		next := pending removeFirst.
		self fill: next key from: next value ].
	^ copy
]

{ #category : 'running' }
StlivePastObjects >> evaluate: aBlock [
	"Inside #asPastDo:. Signals an Error if aBlock has used what is unknown, or has changed the past."

	| before value changed |
	self staticValues.
	before := IdentityDictionary new.
	copies do: [ :each | each class == StliveUnknown ifFalse: [ before at: each put: (StliveExecution current stateOf: each) ] ].
	unknownUsed := nil.
	value := (StliveStaticsSwap of: staticValues) during: aBlock.
	unknownUsed ifNotNil: [ StliveUnknown refuse: unknownUsed ].
	changed := before keys reject: [ :copy | (before at: copy) isSameAs: (StliveExecution current stateOf: copy) ].
	changed ifEmpty: [ ^ value ].
	^ Error signal: 'The past cannot be changed, and this would change '
		  , (self nameOf: (changed detect: [ :each | each class ~~ Array ] ifNone: [ changed first ])) , '.'
]

{ #category : 'private' }
StlivePastObjects >> fill: aCopy from: aState [

	| execution |
	execution := StliveExecution current.
	(timeline states objects slotNamesOf: (execution classOf: aCopy)) withIndexDo: [ :name :index |
		| value |
		value := (aState slotNames at: index ifAbsent: [ nil ]) == name
			         ifTrue: [ aState slots at: index ]
			         ifFalse: [ aState slotNamed: name ifAbsent: [ self unknown: 'there was no slot ' , name ] ].
		value == nil ifFalse: [ execution slotAt: index of: aCopy put: (self shellOf: value heldBy: aCopy) ] ].
	aState items class == Array ifFalse: [ ^ self ].
	1 to: aState items size do: [ :index |
		| value |
		value := aState items at: index.
		(value == nil or: [ value class == SmallInteger ]) ifFalse: [ execution field: index of: aCopy put: (self shellOf: value heldBy: nil) ] ]
]

{ #category : 'private' }
StlivePastObjects >> isConstant: anObject [

	^ (timeline states objects isConstant: anObject) or: [ (StliveExecution current classOf: anObject) isMeta ]
]

{ #category : 'accessing' }
StlivePastObjects >> isCopy: anObject [

	^ (self isConstant: anObject) not and: [ originals includesKey: anObject ]
]

{ #category : 'private' }
StlivePastObjects >> nameOf: anObject [

	| name |
	name := (StliveExecution current classOf: anObject) name.
	^ (name first isVowel ifTrue: [ 'an ' ] ifFalse: [ 'a ' ]) , name
]

{ #category : 'accessing' }
StlivePastObjects >> originalOf: aCopy [

	^ (self isConstant: aCopy) ifTrue: [ aCopy ] ifFalse: [ originals at: aCopy ifAbsent: [ aCopy ] ]
]

{ #category : 'accessing' }
StlivePastObjects >> prepare [
	"What may take long, and so must not wait for the first guard."

	timeline states indexFrom: time.
	self staticValues
]

{ #category : 'running' }
StlivePastObjects >> printDuring: aBlock [
	"In a guard. Where nothing that code reaches by name has changed since my time, today's will do."

	^ self asPastDo: [
		  self staticValues.
		  hasChanges ifTrue: [ (StliveStaticsSwap of: staticValues) printDuring: aBlock ] ifFalse: aBlock ]
]

{ #category : 'initialization' }
StlivePastObjects >> setTimeline: aTimeline time: aTime limit: aCount [

	timeline := aTimeline.
	time := aTime.
	limit := aCount.
	copies := IdentityDictionary new.
	originals := IdentityDictionary new.
	omitted := IdentitySet new.
	pending := OrderedCollection new
]

{ #category : 'private' }
StlivePastObjects >> shellOf: anObject heldBy: aCopyOrNil [
	"A collection does not work without its arrays and associations, so those are never left out."

	| class |
	class := StliveExecution current classOf: anObject.
	^ self shellOf: anObject isPart: (budget <= 0 and: [ (class includesBehavior: LookupKey) or: [ aCopyOrNil ~~ nil and: [ class == Array ] ] ])
]

{ #category : 'private' }
StlivePastObjects >> shellOf: anObject isPart: isNeeded [

	| state copy |
	(anObject class == StliveUnknown or: [ self isConstant: anObject ]) ifTrue: [ ^ anObject ].
	copies at: anObject ifPresent: [ :known | ^ known ].
	(budget <= 0 and: [ isNeeded not ]) ifTrue: [ ^ self standInFor: (omitted add: anObject) remark: ', too far away to be copied' ].
	state := (self stateOf: anObject) ifNil: [ ^ self standInFor: anObject remark: ', whose past is unknown' ].
	copy := StliveExecution current newLike: anObject items: state items.
	copy == nil ifTrue: [ ^ self standInFor: anObject remark: ', whose past is unknown' ].
	budget := budget - 1.
	pending addLast: copy -> state.
	originals at: copy put: anObject.
	^ copies at: anObject put: copy
]

{ #category : 'private' }
StlivePastObjects >> standInFor: anObject remark: aString [

	| standIn |
	standIn := StliveUnknown
		           text: (self nameOf: anObject) , aString
		           hash: (StliveExecution current identityHashOf: anObject)
		           witness: [ :text | unknownUsed := text ].
	originals at: standIn put: anObject.
	^ copies at: anObject put: standIn
]

{ #category : 'accessing' }
StlivePastObjects >> stateOf: anObject [

	^ timeline states stateOf: anObject at: time
]

{ #category : 'private' }
StlivePastObjects >> staticValues [
	"The places that code reaches by name, each with its value at my time."

	^ staticValues ifNil: [
		  StliveRecords current holdingStatics: [
			  | found |
			  found := OrderedCollection new.
			  timeline statics do: [ :each | self addStaticsOf: each to: found ].
			  hasChanges := found notEmpty and: [
				                (timeline states objects knows: time) not or: [
					                (found anySatisfy: [ :each | timeline states has: each key holder changedSince: time ]) or: [
						                copies keys anySatisfy: [ :each | timeline states has: each changedSince: time ] ] ] ].
			  staticValues := found asArray ] ]
]

{ #category : 'accessing' }
StlivePastObjects >> time [

	^ time
]

{ #category : 'accessing' }
StlivePastObjects >> timeline [

	^ timeline
]

{ #category : 'accessing' }
StlivePastObjects >> unknown: aString [

	^ StliveUnknown text: aString hash: 0 witness: [ :text | unknownUsed := text ]
]

{ #category : 'accessing' }
StlivePastObjects >> whole: aValue [
	"aValue, unless it is a stand-in for an object that only my limit has left out."

	| original |
	aValue class == StliveUnknown ifFalse: [ ^ aValue ].
	original := self originalOf: aValue.
	^ (omitted includes: original) ifTrue: [ self copyOf: original ] ifFalse: [ aValue ]
]
