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

	| view printer total named items failure json |
	view := StliveHandles current at: (self at: 'ref') kindOf: StliveView.
	printer := StlivePrinter limit: (self at: 'print_limit') keeper: view keeper.
	named := items := #(  ).
	json := Dictionary new.
	(self flag: 'named') ifTrue: [ view prepareNamedParts ].
	failure := self failureIn: view of: [
		           view describeInto: json.
		           (self flag: 'named') ifTrue: [ named := view namedParts ].
		           total := view itemCount.
		           (total ifNil: [ 0 ]) > (self at: 'unless_over' ifNil: [ total ifNil: [ 0 ] ]) ifFalse: [
			           items := view itemsAfter: ((self at: 'offset') max: 0) count: ((self at: 'limit') min: 10000) ] ].
	failure ifNotNil: [ "The slots of a broken collection are what shows why it is broken."
		named ifEmpty: [ StliveError code: failure key message: 'Listing the elements ' , failure value ].
		named := named asArray copyWith: (StlivePart named: '(elements)' value: 'Listing them ' , failure value reachedBy: nil writer: nil).
		total := nil ].
	^ json
		  at: 'total' put: total;
		  at: 'named' put: (view serve: named with: printer);
		  at: 'items' put: (view serve: items with: printer);
		  yourself
]

{ #category : 'private' }
StlivePartsCommand >> failureIn: aView of: aBlock [

	^ StliveGuard
		  value: [
			  aView keeper lendVariablesDuring: aBlock.
			  nil ]
		  within: 20000
		  ifFailed: [ :description | 'failed' -> ('failed: ' , description) ]
		  ifStuck: [ 'timeout' -> 'did not end in 20 seconds.' ]
]
