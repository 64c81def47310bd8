"
I show the copy of an object of the past, or an object that an evaluation there has made. My slots are those that it had then.
"
Class {
	#name : 'StlivePastObjectView',
	#superclass : 'StliveObjectView',
	#category : 'Stlive-Past',
	#package : 'Stlive-Past'
}

{ #category : 'parts' }
StlivePastObjectView >> describeInto: aDictionary [
	"An object's own views would run on and on, outside any guard of the past."
]

{ #category : 'parts' }
StlivePastObjectView >> itemsAfter: anOffset count: aCount [

	^ (super itemsAfter: anOffset count: aCount) do: [ :each | each beReadOnlyWith: (keeper objects whole: each value) ]; yourself
]

{ #category : 'past' }
StlivePastObjectView >> pastScope [

	^ StlivePastScope on: (self presentOf: object) in: keeper
]

{ #category : 'past' }
StlivePastObjectView >> presentOf: aValue [

	^ keeper objects originalOf: aValue
]

{ #category : 'parts' }
StlivePastObjectView >> slotsReachedBy: aBlock [

	| objects state first |
	objects := keeper objects.
	((objects isCopy: object) or: [ class isMeta ]) ifFalse: [
		^ (super slotsReachedBy: aBlock) do: [ :each | each beReadOnlyWith: each value ]; yourself ].
	state := (objects stateOf: (objects originalOf: object)) ifNil: [ ^ #(  ) ].
	first := class isMeta ifTrue: [ Object class instSize + 1 ] ifFalse: [ 1 ].
	^ (first to: state slots size) collect: [ :index |
		  | name |
		  name := state slotNames at: index.
		  StlivePart named: name value: (objects copyOf: (state slots at: index)) reachedBy: (aBlock value: name) writer: nil ]
]
