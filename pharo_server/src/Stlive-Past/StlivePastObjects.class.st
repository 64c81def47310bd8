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
		'unknownUsed',
		'unknownPrinted',
		'staticValues'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StlivePastObjects class >> in: aTimeline at: aTime limit: aCount [

	^ self new setTimeline: aTimeline time: aTime limit: aCount
]

{ #category : 'running' }
StlivePastObjects >> asPastDo: aBlock [
	"In a guard, whose changes would otherwise be recorded."

	| role |
	role := StliveRole value.
	StliveRole value: #past.
	^ aBlock ensure: [ StliveRole value: role ]
]

{ #category : 'private' }
StlivePastObjects >> copyAt: aStaticPlace [

	| holder name |
	holder := aStaticPlace holder.
	(timeline states isAsToday: holder at: time) ifTrue: [ ^ self copyOf: (StliveExecution current slotAt: aStaticPlace field of: holder) ].
	name := (timeline states objects slotNamesOf: (StliveExecution current classOf: holder)) at: aStaticPlace field.
	^ self copyOf: (timeline states valueAt: (StlivePlace in: holder at: name) time: time ifUnknown: [ self unknown: 'a class variable or global' ])
]

{ #category : 'accessing' }
StlivePastObjects >> copyOf: anObject [

	| copy |
	(anObject == nil or: [ (StliveExecution current classOf: anObject) == SmallInteger ]) ifTrue: [ ^ anObject ].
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
	copies do: [ :each | (StliveUnknown is: each) ifFalse: [ before at: each put: (StliveExecution current stateOf: each) ] ].
	unknownUsed := unknownPrinted := nil.
	value := (StliveStaticsSwap of: staticValues) during: aBlock.
	unknownUsed ifNotNil: [ StliveUnknown refuse: unknownUsed ].
	unknownPrinted ifNotNil: [ (self is: value textWith: unknownPrinted) ifFalse: [ StliveUnknown refuse: unknownPrinted ] ].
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
StlivePastObjects >> is: anObject textWith: aRemark [

	^ ((StliveExecution current classOf: anObject) includesBehavior: String) and: [ anObject includesSubstring: aRemark ]
]

{ #category : 'private' }
StlivePastObjects >> isConstant: anObject [

	^ (timeline states objects isConstant: anObject) or: [ (StliveExecution current classOf: anObject) isMeta ]
]

{ #category : 'accessing' }
StlivePastObjects >> isCopy: anObject [

	^ (self isConstant: anObject) not and: [ originals includesKey: anObject ]
]

{ #category : 'moving' }
StlivePastObjects >> moveTo: aTime [
	"Answer whether my copies are those of aTime too, because only variables of frames have changed in between."

	| log |
	log := timeline log.
	((aTime - time) abs < 200 and: [ (aTime min: time) >= log first and: [ (timeline states objects knows: time) and: [ timeline states objects knows: aTime ] ] ])
		ifFalse: [ ^ false ].
	log from: (aTime min: time) upTo: (aTime max: time) do: [ :each :site :subject :value |
		((site class == SmallInteger or: [ site isChange ]) and: [ subject class ~~ StliveActivation ]) ifTrue: [ ^ false ] ].
	time := aTime.
	^ true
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
	"In a guard. Also a #printOn: that assigns a class variable leaves today's as it is."

	^ self asPastDo: [ (StliveStaticsSwap of: self staticValues) printDuring: aBlock ]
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
	((StliveUnknown is: anObject) or: [ self isConstant: anObject ]) ifTrue: [ ^ anObject ].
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
	standIn := StliveUnknown text: (self nameOf: anObject) , aString original: anObject witness: self witness.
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

	^ staticValues ifNil: [ StliveRecords current holdingStatics: [ staticValues := timeline statics collect: [ :each | each -> (self copyAt: each) ] ] ]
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

	^ StliveUnknown text: aString original: nil witness: self witness
]

{ #category : 'accessing' }
StlivePastObjects >> whole: aValue [
	"aValue, unless it is a stand-in for an object that only my limit has left out."

	| original |
	(StliveUnknown is: aValue) ifFalse: [ ^ aValue ].
	original := self originalOf: aValue.
	^ (omitted includes: original) ifTrue: [ self copyOf: original ] ifFalse: [ aValue ]
]

{ #category : 'private' }
StlivePastObjects >> witness [

	^ [ :use :text | use == #printed ifTrue: [ unknownPrinted := text ] ifFalse: [ unknownUsed := text ] ]
]
