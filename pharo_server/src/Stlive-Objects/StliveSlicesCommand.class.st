"
I split a reference's items into runs of a given length, each with a reference of its own.
"
Class {
	#name : 'StliveSlicesCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Objects',
	#package : 'Stlive-Objects'
}

{ #category : 'accessing' }
StliveSlicesCommand class >> op [

	^ 'slices'
]

{ #category : 'executing' }
StliveSlicesCommand >> execute [

	| view start total length |
	view := StliveHandles current at: (self at: 'ref') kindOf: StliveView.
	total := self at: 'total'.
	length := (self at: 'length') max: total // 1000 + 1.
	start := 0.
	(view isKindOf: StliveSliceView) ifTrue: [
		start := view offset.
		view := view whole ].
	^ (start to: start + total - 1 by: length) collect: [ :offset |
		  | count |
		  count := length min: start + total - offset.
		  {
			  'offset' -> offset.
			  'count' -> count.
			  'ref' -> (view keeper add: (StliveSliceView of: view after: offset count: count)) } asDictionary ]
]
