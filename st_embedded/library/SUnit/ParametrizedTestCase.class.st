"
Each of my tests runs once for every case of the class's testParameters, which setUp hands to my setters.
"
Class {
	#name : 'ParametrizedTestCase',
	#superclass : 'TestCase',
	#instVars : [
		'parametersToUse'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'building suites' }
ParametrizedTestCase class >> buildSuiteFromSelectors [

	| suite |
	suite := TestSuite named: self name asString.
	self testParameters expandMatrix do: [ :case |
		self allTestSelectors do: [ :each | suite addTest: ((self selector: each) parametersToUse: case) ] ].
	^ suite
]

{ #category : 'testing' }
ParametrizedTestCase class >> isAbstract [

	^ self == ParametrizedTestCase
]

{ #category : 'building suites' }
ParametrizedTestCase class >> testParameters [

	^ ParametrizedTestMatrix new
]

{ #category : 'accessing' }
ParametrizedTestCase >> parametersToUse [

	^ parametersToUse ifNil: [ self class testParameters expandMatrix first ]
]

{ #category : 'accessing' }
ParametrizedTestCase >> parametersToUse: associations [

	parametersToUse := associations
]

{ #category : 'printing' }
ParametrizedTestCase >> printOn: aStream [

	super printOn: aStream.
	self parametersToUse ifNotEmpty: [ :case | case printElementsOn: aStream ]
]

{ #category : 'running' }
ParametrizedTestCase >> setUp [
	"A block stands for its value, so that each test gets a fresh one."
	super setUp.
	self parametersToUse do: [ :each |
		self perform: each key asMutator with: (each value isBlock ifTrue: [ each value cull: self ] ifFalse: [ each value ]) ]
]
