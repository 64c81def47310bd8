"
I answer the named parts of a reference and one page of its items.
"
Class {
	#name : 'StlivePartsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Objects',
	#package : 'Stlive-Objects'
}

{ #category : 'accessing' }
StlivePartsCommand class >> op [

	^ 'parts'
]

{ #category : 'executing' }
StlivePartsCommand >> execute [

	| view printer total named items |
	view := StliveHandles current at: (self at: 'ref') kindOf: StliveView.
	printer := StlivePrinter limit: (self at: 'print_limit') keeper: view keeper.
	self guard: [
		total := view itemCount.
		named := (self flag: 'named') ifTrue: [ view namedParts ] ifFalse: [ #(  ) ].
		items := (total ifNil: [ 0 ]) > (self at: 'unless_over' ifNil: [ total ifNil: [ 0 ] ])
			         ifTrue: [ #(  ) ]
			         ifFalse: [ view itemsAfter: ((self at: 'offset') max: 0) count: ((self at: 'limit') min: 10000) ] ].
	^ {
		  'total' -> total.
		  'named' -> (view serve: named with: printer).
		  'items' -> (view serve: items with: printer) } asDictionary
]

{ #category : 'private' }
StlivePartsCommand >> guard: aBlock [

	StliveGuard
		value: aBlock
		within: 20000
		ifFailed: [ :description | StliveError code: 'failed' message: 'Listing the elements failed: ' , description ]
		ifStuck: [ StliveError code: 'timeout' message: 'Listing the elements did not end in 20 seconds.' ]
]
