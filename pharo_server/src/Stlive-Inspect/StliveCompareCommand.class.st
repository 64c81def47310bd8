"
I compare two objects, and say at which paths through their slots and elements they differ.
"
Class {
	#name : 'StliveCompareCommand',
	#superclass : 'StliveInspectCommand',
	#category : 'Stlive-Inspect',
	#package : 'Stlive-Inspect'
}

{ #category : 'accessing' }
StliveCompareCommand class >> op [

	^ 'object.compare'
]

{ #category : 'executing' }
StliveCompareCommand >> execute [

	| left right comparison isEqual printer |
	left := self objectAt: 'left'.
	right := self objectAt: 'right'.
	comparison := StliveComparison limit: (self at: 'limit').
	self ask: [ comparison compare: left with: right at: #(  ) ].
	isEqual := StliveGuard value: [ (left = right) == true ] within: 1000 ifFailed: [ :failure | nil ] ifStuck: [ nil ].
	printer := self printer.
	^ { 'identical' -> (left == right).
	  'equal' -> isEqual.
	  'cut' -> comparison isCut.
	  'differences' -> (comparison differences collect: [ :each |
		   { 'path' -> each first copy.
		   'left' -> (each second ifNotEmpty: [ :one | printer describe: one first ] ifEmpty: [ nil ]).
		   'right' -> (each third ifNotEmpty: [ :one | printer describe: one first ] ifEmpty: [ nil ]) } asDictionary ]) } asDictionary
]
