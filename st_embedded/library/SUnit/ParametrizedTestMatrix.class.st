"
I list the cases that a ParametrizedTestCase runs with. A case is a collection of associations, each from the name of a
setter to its argument. They are given one by one, or as all combinations of some options.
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

{ #category : 'adding' }
ParametrizedTestMatrix >> addCase: associations [

	cases add: associations
]

{ #category : 'accessing' }
ParametrizedTestMatrix >> expandMatrix [

	cases ifNotEmpty: [ ^ cases ].
	^ options associations inject: #( #(  ) ) into: [ :partial :option |
		partial flatCollect: [ :case | option value asArray collect: [ :each | case copyWith: option key -> each ] ] ]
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
