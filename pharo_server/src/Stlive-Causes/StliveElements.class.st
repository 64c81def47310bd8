"
I list the StliveElements that a collection had at one time, from the states of its parts. I know how the library's collections are made, and run none of their code.
"
Class {
	#name : 'StliveElements',
	#superclass : 'Object',
	#instVars : [
		'states',
		'time',
		'found'
	],
	#category : 'Stlive-Causes',
	#package : 'Stlive-Causes'
}

{ #category : 'instance creation' }
StliveElements class >> of: anObject at: aTime in: pastStates [
	"None if it is no collection, or is unknown."

	^ (self new setStates: pastStates time: aTime) elementsOf: anObject
]

{ #category : 'private' }
StliveElements >> add: anObject below: somePlaces [

	| state |
	((self is: anObject a: Collection) or: [ (self is: anObject a: Stream) or: [ (self is: anObject a: SharedQueue) ] ]) ifFalse: [ ^ self ].
	state := (states stateOf: anObject at: time) ifNil: [ ^ self ].
	(self is: anObject a: OrderedCollection) ifTrue: [
		^ self
			  addItemsOf: (self slot: #array of: state)
			  from: (self slot: #firstIndex of: state)
			  to: (self slot: #lastIndex of: state)
			  below: (somePlaces copyWith: (StlivePlace in: anObject at: #array)) ].
	(self is: anObject a: HashedCollection) ifTrue: [
		^ self
			  addTable: (self slot: #array of: state)
			  keyed: (self is: anObject a: Dictionary)
			  below: (somePlaces copyWith: (StlivePlace in: anObject at: #array)) ].
	(self is: anObject a: LinkedList) ifTrue: [ ^ self addLinksFrom: (self slot: #firstLink of: state) ].
	state items ifNotNil: [ ^ self addItemsOf: anObject from: 1 to: state items basicSize below: somePlaces ].
	somePlaces size > 2 ifTrue: [ ^ self ].
	#( #dictionary #collection #items #contents #array ) do: [ :name |
		((self slot: name of: state) ~~ nil and: [ (self is: anObject a: Bag) not ]) ifTrue: [
			^ self add: (self slot: name of: state) below: (somePlaces copyWith: (StlivePlace in: anObject at: name)) ] ]
]

{ #category : 'private' }
StliveElements >> addItemsOf: anArray from: first to: last below: somePlaces [

	| state |
	(anArray == nil or: [ first == nil or: [ last == nil ] ]) ifTrue: [ ^ self ].
	state := (states stateOf: anArray at: time) ifNil: [ ^ self ].
	first to: last do: [ :index |
		| place |
		place := StlivePlace in: anArray at: index.
		found add: (StliveElement key: { index - first + 1 } value: (place valueIn: state ifAbsent: [ ^ self ]) places: (somePlaces copyWith: place)) ]
]

{ #category : 'private' }
StliveElements >> addLinksFrom: aLinkOrNil [

	| link |
	link := aLinkOrNil.
	[ link == nil or: [ found size > 100000 ] ] whileFalse: [
		| state |
		state := (states stateOf: link at: time) ifNil: [ ^ self ].
		(state slotNames includes: #value) ifTrue: [
			found add: (StliveElement key: { found size + 1 } value: (self slot: #value of: state) places: { StlivePlace in: link at: #value }) ].
		link := self slot: #nextLink of: state ]
]

{ #category : 'private' }
StliveElements >> addTable: anArray keyed: isKeyed below: somePlaces [

	anArray == nil ifTrue: [ ^ self ].
	((states stateOf: anArray at: time) ifNil: [ ^ self ]) items withIndexDo: [ :entry :index |
		entry == nil ifFalse: [
			| places |
			places := somePlaces copyWith: (StlivePlace in: anArray at: index).
			isKeyed
				ifTrue: [
					(states stateOf: entry at: time) ifNotNil: [ :state |
						found add: (StliveElement
								 key: { state slots first }
								 value: (self slot: #value of: state)
								 places: (places copyWith: (StlivePlace in: entry at: #value))) ] ]
				ifFalse: [ found add: (StliveElement key: nil value: entry places: places) ] ] ]
]

{ #category : 'private' }
StliveElements >> elementsOf: anObject [

	found := OrderedCollection new.
	self add: anObject below: #(  ).
	^ found
]

{ #category : 'private' }
StliveElements >> is: anObject a: aClass [

	^ (StliveExecution current classOf: anObject) includesBehavior: aClass
]

{ #category : 'initialization' }
StliveElements >> setStates: pastStates time: aTime [

	states := pastStates.
	time := aTime
]

{ #category : 'private' }
StliveElements >> slot: aName of: aState [

	^ aState slotNamed: aName ifAbsent: [ nil ]
]
