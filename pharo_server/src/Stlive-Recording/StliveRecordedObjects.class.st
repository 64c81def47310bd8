"
I say for which objects a record has every change, and what they hold at the end of its log.

While its run rests, a record can be sealed, so that other code need not report to it: I then keep the state of each object that the past can lead to. Unsealing notes how those have changed meanwhile. gaps are the spans of time for which no object is known.
"
Class {
	#name : 'StliveRecordedObjects',
	#superclass : 'Object',
	#instVars : [
		'tracing',
		'log',
		'tracked',
		'verdicts',
		'excluded',
		'names',
		'sealed',
		'sealedAt',
		'gaps'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'instance creation' }
StliveRecordedObjects class >> tracedBy: aTracing [

	^ self new setTracing: aTracing
]

{ #category : 'private' }
StliveRecordedObjects >> budget [
	"For one seal. An object costs 8, and a quarter for each of its fields."

	^ 2000000
]

{ #category : 'sealing' }
StliveRecordedObjects >> catchUp [
	"While I am sealed: note what other code has changed since then, so that the end of the log is the present."

	| changed |
	sealed ifNil: [ ^ self ].
	changed := self noteChanges.
	sealedAt := log end.
	changed do: [ :each | sealed removeKey: each ].
	(changed inject: self budget into: [ :left :each | self keep: each within: left ]) <= 0 ifTrue: [ self forgetUpTo: sealedAt ]
]

{ #category : 'changing' }
StliveRecordedObjects >> classAdded: aClass [
	"Its methods report from the start."

	(tracked notNil and: [ tracked includes: aClass superclass ]) ifTrue: [ tracked add: aClass ]
]

{ #category : 'changing' }
StliveRecordedObjects >> classChanged: aClass [
	"Sealed states have their own names of slots. Slots that have moved without a seal leave the earlier changes meaningless."

	sealed ifNotNil: [ ^ names := IdentityDictionary new ].
	(names at: aClass ifAbsent: [ ^ self ]) = (StliveExecution current slotNamesOf: aClass) ifTrue: [ ^ self ].
	names := IdentityDictionary new.
	self forgetUpTo: log end - 1
]

{ #category : 'changing' }
StliveRecordedObjects >> exclude: someObjects [

	excluded addAll: someObjects
]

{ #category : 'private' }
StliveRecordedObjects >> forgetUpTo: aTime [

	gaps := gaps copyWith: (1 to: aTime)
]

{ #category : 'testing' }
StliveRecordedObjects >> isConstant: anObject [
	"Whether it holds the same at all times."

	| class |
	class := StliveExecution current classOf: anObject.
	^ class == SmallInteger or: [ (self verdictOn: class) == #constant ]
]

{ #category : 'private' }
StliveRecordedObjects >> isProjectClass: aClass [

	| name |
	name := (aClass package ifNil: [ ^ false ]) name.
	^ (StliveOrigins current isApplicationPackage: name) or: [ StliveOrigins current isDependencyPackage: name ]
]

{ #category : 'testing' }
StliveRecordedObjects >> isSealed [

	^ sealed notNil
]

{ #category : 'private' }
StliveRecordedObjects >> keep: anObject within: aBudget [
	"With all that it leads to. Answer what is left of the budget."

	| pending left |
	(anObject == nil or: [ anObject class == SmallInteger or: [ sealed includesKey: anObject ] ]) ifTrue: [ ^ aBudget ].
	left := aBudget.
	pending := OrderedCollection with: anObject.
	[ pending isEmpty or: [ left <= 0 ] ] whileFalse: [
		| each |
		each := pending removeLast.
		each class == StliveObjectState
			ifTrue: [ each referentsDo: [ :part | pending addLast: part ] ]
			ifFalse: [
				((self tracks: each) and: [ (sealed includesKey: each) not ]) ifTrue: [
					| state |
					state := sealed at: each put: (self presentStateOf: each).
					left := left - 8 - (state size // 4).
					state referentsDo: [ :part | (part == nil or: [ part class == SmallInteger ]) ifFalse: [ pending addLast: part ] ] ] ] ].
	^ left
]

{ #category : 'private' }
StliveRecordedObjects >> keepActivation: anActivation within: aBudget [

	| left variables |
	left := self keep: anActivation receiver within: aBudget.
	variables := anActivation code variablesOf: anActivation.
	variables == anActivation ifFalse: [ ^ self keep: variables within: left ].
	1 to: anActivation basicSize do: [ :index | left := self keep: (anActivation at: index) within: left ].
	^ left
]

{ #category : 'private' }
StliveRecordedObjects >> keepOldCallersWithin: aBudget [
	"Those that began before the oldest event which is left."

	| seen left |
	seen := IdentitySet new.
	left := aBudget.
	log from: log first do: [ :time :site :subject :value |
		| each |
		each := subject.
		[ each class == StliveActivation and: [ each enteredAt < log first and: [ (seen includes: each) not ] ] ] whileTrue: [
			left := self keepActivation: (seen add: each) within: left.
			each := each caller ] ].
	left <= 0 ifTrue: [ self forgetUpTo: sealedAt ]
]

{ #category : 'private' }
StliveRecordedObjects >> keepValue: aValue of: aSite within: aBudget [

	| old |
	(aSite class == SmallInteger or: [ aSite kind ~~ #items ]) ifTrue: [ ^ self keep: aValue within: aBudget ].
	old := aValue at: 2.
	^ old class == Array ifTrue: [ old inject: aBudget into: [ :left :each | self keep: each within: left ] ] ifFalse: [ aBudget ]
]

{ #category : 'testing' }
StliveRecordedObjects >> knows: aTime [

	^ (sealed isNil or: [ aTime <= sealedAt ]) and: [ gaps noneSatisfy: [ :each | aTime between: each first and: each last ] ]
]

{ #category : 'accessing' }
StliveRecordedObjects >> log: anEventLog [

	log := anEventLog
]

{ #category : 'private' }
StliveRecordedObjects >> newVerdictOn: aClass [
	"A class is tracked for the sake of its own slots. It is never copied."

	aClass == StliveActivation ifTrue: [ ^ #tracked ].
	({ Number. Character. Symbol. Boolean. UndefinedObject } anySatisfy: [ :each | aClass includesBehavior: each ]) ifTrue: [ ^ #constant ].
	aClass isMeta ifTrue: [ ^ (self isProjectClass: aClass instanceSide) ifTrue: [ #tracked ] ifFalse: [ #constant ] ].
	(aClass includesBehavior: Behavior) ifTrue: [ ^ #constant ].
	^ ((tracing canKnowInstancesOf: aClass) and: [ tracked isNil or: [ aClass instSize = 0 or: [ tracked includes: aClass ] ] ])
		  ifTrue: [ #tracked ]
		  ifFalse: [ #opaque ]
]

{ #category : 'private' }
StliveRecordedObjects >> noteChanges [
	"Answer the objects that differ from their sealed state."

	| changed site |
	names := IdentityDictionary new.
	log end > sealedAt ifTrue: [ gaps := gaps copyWith: (sealedAt + 1 to: log end) ].
	changed := sealed keys reject: [ :each | (sealed at: each) isSameAs: (self presentStateOf: each) ].
	changed ifNotEmpty: [ log add: (StliveSite kind: #switch) on: nil value: nil ].
	site := StliveSite kind: #state.
	changed do: [ :each | log add: site on: each value: (sealed at: each) ].
	^ changed
]

{ #category : 'changing' }
StliveRecordedObjects >> noteLayoutsOf: someClasses [

	someClasses do: [ :each | self slotNamesOf: each ]
]

{ #category : 'private' }
StliveRecordedObjects >> presentStateOf: anObject [

	anObject class == StliveActivation ifTrue: [
		^ StliveObjectState slotNames: #(  ) slots: #(  ) items: ((1 to: anObject basicSize) collect: [ :each | anObject at: each ]) ].
	^ (StliveExecution current stateOf: anObject) slotNames: (self slotNamesOf: (StliveExecution current classOf: anObject)); yourself
]

{ #category : 'sealing' }
StliveRecordedObjects >> sealFrom: aRecord statics: someObjects [
	"Newest first, so that a past which is too large to keep loses its start."

	| budget |
	sealed ifNotNil: [ ^ self ].
	sealed := IdentityDictionary new.
	sealedAt := log end.
	budget := self budget.
	aRecord activationsDo: [ :each | budget := self keepActivation: each within: budget ].
	someObjects do: [ :each | budget := self keep: each within: budget ].
	log before: log end do: [ :time :site :subject :value |
		budget <= 0 ifTrue: [ ^ self forgetUpTo: (time + 1 min: sealedAt) ].
		subject class == StliveActivation
			ifTrue: [ site kind == #enter ifTrue: [ budget := self keepActivation: subject within: budget ] ]
			ifFalse: [ budget := self keep: subject within: budget ].
		(value == nil or: [ value class == SmallInteger ]) ifFalse: [ budget := self keepValue: value of: site within: budget ] ].
	log first > 1 ifTrue: [ self keepOldCallersWithin: budget ]
]

{ #category : 'initialization' }
StliveRecordedObjects >> setTracing: aTracing [

	tracing := aTracing.
	tracked := aTracing classesToTrack.
	verdicts := IdentityDictionary new.
	names := IdentityDictionary new.
	excluded := IdentitySet new.
	gaps := #(  )
]

{ #category : 'accessing' }
StliveRecordedObjects >> slotNamesOf: aClass [

	^ names at: aClass ifAbsentPut: [ StliveExecution current slotNamesOf: aClass ]
]

{ #category : 'accessing' }
StliveRecordedObjects >> stateOf: anObject [
	"At the end of the log, and private to my sender; nil if it is unknown."

	(sealed isNil or: [ anObject class == StliveActivation ]) ifTrue: [ ^ (self tracks: anObject) ifTrue: [ self presentStateOf: anObject ] ].
	^ (sealed at: anObject ifAbsent: [ ^ nil ]) copy
]

{ #category : 'testing' }
StliveRecordedObjects >> tracks: anObject [

	^ (self verdictOn: (StliveExecution current classOf: anObject)) == #tracked and: [
		  (excluded includes: anObject) not and: [ (tracing isInForeignHands: anObject) not ] ]
]

{ #category : 'sealing' }
StliveRecordedObjects >> unseal [

	sealed ifNil: [ ^ self ].
	self noteChanges.
	sealed := nil
]

{ #category : 'private' }
StliveRecordedObjects >> verdictOn: aClass [

	^ verdicts at: aClass ifAbsentPut: [ self newVerdictOn: aClass ]
]
