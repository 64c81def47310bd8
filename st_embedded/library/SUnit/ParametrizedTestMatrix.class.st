"
I list the cases that a ParametrizedTestCase runs with. Each is an Array of parameters. They are given one by one, or as all
combinations of some options; with both, each combination goes with each given case.
"
Class {
	#name : 'ParametrizedTestMatrix',
	#superclass : 'Object',
	#instVars : [
		'cases',
		'options'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'combining' }
ParametrizedTestMatrix >> * aMatrix [

	| product |
	product := self class new.
	(self combine: self expandMatrix with: aMatrix asTestMatrix expandMatrix) do: [ :each | product addCase: each ].
	^ product
]

{ #category : 'adding' }
ParametrizedTestMatrix >> addCase: associations [

	cases add: (associations collect: [ :each | each asTestParameter ] as: Array)
]

{ #category : 'converting' }
ParametrizedTestMatrix >> asTestMatrix [

	^ self
]

{ #category : 'private' }
ParametrizedTestMatrix >> combine: someCases with: otherCases [

	^ someCases asArray flatCollect: [ :case | otherCases asArray collect: [ :each | case , each ] ]
]

{ #category : 'accessing' }
ParametrizedTestMatrix >> expandMatrix [

	| combinations |
	options ifEmpty: [ ^ cases ].
	combinations := options associations inject: #( #(  ) ) into: [ :partial :option |
		self combine: partial with: (option value asArray collect: [ :each | { (option key -> each) asTestParameter } ]) ].
	^ cases ifEmpty: [ combinations ] ifNotEmpty: [ self combine: combinations with: cases ]
]

{ #category : 'adding' }
ParametrizedTestMatrix >> forSelector: aSymbol addOptions: values [

	options at: aSymbol put: values
]

{ #category : 'initialization' }
ParametrizedTestMatrix >> initialize [

	super initialize.
	cases := OrderedCollection new.
	options := OrderedDictionary new
]
