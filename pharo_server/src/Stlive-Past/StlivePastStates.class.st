"
I say what any object held at any time of a record. For that I index the changes by their object, only as far back as someone has asked. Most changes are those of activations, of which few are ever looked at, so each of those is indexed when it is.
"
Class {
	#name : 'StlivePastStates',
	#superclass : 'Object',
	#instVars : [
		'log',
		'objects',
		'changes',
		'from',
		'upTo'
	],
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'instance creation' }
StlivePastStates class >> of: aRecord [

	^ self new setRecord: aRecord
]

{ #category : 'searching' }
StlivePastStates >> changesOf: aPlace before: aTime downTo: anEarlierTime do: aBlock [
	"Their times, newest first."

	| names |
	names := (self stateOf: aPlace holder at: aTime) ifNil: [ #(  ) ] ifNotNil: [ :state | state slotNames ].
	log before: aTime downTo: anEarlierTime about: aPlace holder do: [ :time :site :old |
		(site class ~~ SmallInteger and: [ site kind == #state ])
			ifTrue: [
				names := old slotNames.
				(aPlace valueIn: old ifAbsent: [ self ]) == (self valueAt: aPlace time: time + 1 ifUnknown: [ self ]) ifFalse: [ aBlock value: time ] ]
			ifFalse: [ (aPlace isChangedBy: site old: old slotNames: names) ifTrue: [ aBlock value: time ] ] ]
]

{ #category : 'private' }
StlivePastStates >> changesOf: anObject since: aTime [

	| time |
	time := aTime max: log first.
	from < log first ifTrue: [ self reset ].
	anObject class == StliveActivation ifTrue: [ ^ (self entryFor: anObject) coverFrom: time of: anObject in: log ].
	log from: upTo do: [ :each :site :subject :old |
		(subject == nil or: [ subject class == StliveActivation ]) ifFalse: [ (self entryFor: subject) times addLast: each ].
		upTo := each + 1 ].
	time < from ifTrue: [
		log changesBefore: from downTo: time do: [ :each :subject | (self entryFor: subject) addEarlier: each ].
		from := time ].
	^ changes at: anObject ifAbsent: [ nil ]
]

{ #category : 'private' }
StlivePastStates >> entryFor: anObject [

	^ (changes at: anObject ifAbsent: [ nil ]) ifNil: [ changes at: anObject put: StliveObjectChanges new ]
]

{ #category : 'private' }
StlivePastStates >> everHeldBy: anObject do: aBlock [
	"aBlock gets a value and its field, counting the slots first."

	| present each |
	present := (objects stateOf: anObject) ifNil: [ ^ self ].
	each := [ :state |
	        state slots withIndexDo: aBlock.
	        state items class == Array ifTrue: [ state items do: [ :item | aBlock value: item value: present slots size + 1 ] ] ].
	each value: present.
	(self timesOfChangesOf: anObject) do: [ :time |
		| site old |
		site := log siteAt: time.
		old := log valueAt: time.
		site class == SmallInteger
			ifTrue: [ aBlock value: old value: present slots size + 1 ]
			ifFalse: [
				site kind == #slot ifTrue: [ aBlock value: old value: site index ].
				site kind == #state ifTrue: [ each value: old ].
				site kind == #items ifTrue: [ each value: (StliveObjectState slotNames: nil slots: #(  ) items: old second) ] ] ]
]

{ #category : 'accessing' }
StlivePastStates >> indexFrom: aTime [

	self changesOf: nil since: aTime
]

{ #category : 'testing' }
StlivePastStates >> isAsToday: anObject at: aTime [
	"Whether it is sure to hold what it held then."

	^ objects isSealed not and: [
		  (objects knows: aTime) and: [
			  (objects tracks: anObject) and: [ (self changesOf: anObject since: aTime) ifNil: [ true ] ifNotNil: [ :found | found times last < aTime ] ] ] ]
]

{ #category : 'searching' }
StlivePastStates >> lastChangeOf: aPlace before: aTime downTo: anEarlierTime [

	self changesOf: aPlace before: aTime downTo: anEarlierTime do: [ :time | ^ time ].
	^ nil
]

{ #category : 'accessing' }
StlivePastStates >> objects [

	^ objects
]

{ #category : 'searching' }
StlivePastStates >> partsOf: anObject [
	"It and, if it is a collection or a stream, all that has ever held its elements."

	| rules found pending |
	rules := StliveObjectParts of: anObject for: nil.
	found := IdentitySet with: anObject.
	pending := OrderedCollection with: anObject -> ((rules is: anObject a: Stream) ifTrue: [ #collection ] ifFalse: [ rules rootKind ]).
	[ pending isEmpty ] whileFalse: [
		| next |
		next := pending removeLast.
		next value == #plain ifFalse: [
			self everHeldBy: next key do: [ :value :field |
				(rules kindOf: value at: field in: next key as: next value) ifNotNil: [ :kind |
					(found includes: value) ifFalse: [ pending add: (found add: value) -> kind ] ] ] ] ].
	^ found
]

{ #category : 'private' }
StlivePastStates >> reset [

	changes := IdentityDictionary new.
	from := upTo := log end
]

{ #category : 'initialization' }
StlivePastStates >> setRecord: aRecord [

	log := aRecord log.
	objects := aRecord objects.
	self reset
]

{ #category : 'accessing' }
StlivePastStates >> stateOf: anObject at: aTime [
	"A private StliveObjectState, or nil if it is unknown."

	(anObject class == StliveActivation or: [ objects knows: aTime ]) ifFalse: [ ^ nil ].
	^ (self changesOf: anObject since: aTime)
		  ifNil: [ objects stateOf: anObject ]
		  ifNotNil: [ :found | found stateAt: aTime in: log present: [ objects stateOf: anObject ] ]
]

{ #category : 'accessing' }
StlivePastStates >> timesOfChangesOf: anObject [
	"All that the record has."

	^ (self changesOf: anObject since: log first) ifNil: [ #(  ) ] ifNotNil: [ :found | found times ]
]

{ #category : 'accessing' }
StlivePastStates >> valueAt: aPlace time: aTime ifUnknown: aBlock [

	^ aPlace valueIn: ((self stateOf: aPlace holder at: aTime) ifNil: [ ^ aBlock value ]) ifAbsent: aBlock
]
