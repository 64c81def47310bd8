"
I remember where the marked methods of the last run stood, so that the next can swap them without looking at any mark, method or selector. Those lie all over the heap, and in a large project reading them takes longer than a few tests.
For each position among the marks, my table has the mark, its behavior, the array of the method dictionary, the index there, the method beneath and the marked one.
"
Class {
	#name : 'StlivePharoPlaces',
	#superclass : 'Object',
	#instVars : [
		'table'
	],
	#category : 'Stlive-Tracking-Pharo',
	#package : 'Stlive-Tracking-Pharo'
}

{ #category : 'initialization' }
StlivePharoPlaces >> initialize [

	super initialize.
	table := #(  )
]

{ #category : 'swapping' }
StlivePharoPlaces >> lift: someMarks ifMoved: aBlock [

	self swap: someMarks from: 6 to: 5 ifMoved: [ :mark :start | aBlock value: mark ]
]

{ #category : 'swapping' }
StlivePharoPlaces >> put: someMarks ifMoved: aBlock [
	"aBlock puts the mark itself, and answers whether it could."

	table size = (someMarks size * 6) ifFalse: [ table := Array new: someMarks size * 6 ].
	self swap: someMarks from: 5 to: 6 ifMoved: [ :mark :start |
		table from: start + 1 to: start + 6 put: nil.
		(aBlock value: mark) ifTrue: [
			| dictionary |
			dictionary := StliveCompiler current methodDictionaryOf: mark behavior.
			table
				replaceFrom: start + 1
				to: start + 6
				with: { mark. mark behavior. dictionary array. dictionary findElementOrNil: mark selector. mark cache beneath. mark cache method } ] ]
]

{ #category : 'private' }
StlivePharoPlaces >> swap: someMarks from: oldColumn to: newColumn ifMoved: aBlock [
	"A class's marks come together. Its dictionary has another array once it has grown."

	| behavior methods |
	1 to: someMarks size do: [ :position |
		| start mark isKnown |
		start := position - 1 * 6.
		mark := someMarks at: position.
		isKnown := (table at: start + 1) == mark.
		(isKnown and: [ (table at: start + 2) ~~ behavior ]) ifTrue: [
			behavior := table at: start + 2.
			methods := (StliveCompiler current methodDictionaryOf: behavior) array ].
		(isKnown and: [ (table at: start + 3) == methods and: [ (methods at: (table at: start + 4)) == (table at: start + oldColumn) ] ])
			ifTrue: [ methods at: (table at: start + 4) put: (table at: start + newColumn) ]
			ifFalse: [ aBlock value: mark value: start ] ]
]
