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
ParametrizedTestCase class >> buildSuite [

	| suite |
	suite := self suiteClass named: self name asString.
	(self testParameters expandMatrix ifEmpty: [ ^ super buildSuite ]) do: [ :case |
		self buildSuiteFromSelectors tests do: [ :each | suite addTest: (each parametersToUse: case) ] ].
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
ParametrizedTestCase >> instanceVariablesToKeep [

	^ super instanceVariablesToKeep copyWith: 'parametersToUse'
]

{ #category : 'accessing' }
ParametrizedTestCase >> parametersToUse [

	^ parametersToUse ifNil: [ #(  ) ]
]

{ #category : 'accessing' }
ParametrizedTestCase >> parametersToUse: someParameters [

	parametersToUse := someParameters
]

{ #category : 'printing' }
ParametrizedTestCase >> printOn: aStream [

	super printOn: aStream.
	self parametersToUse ifNotEmpty: [ :case | case printElementsOn: aStream ]
]

{ #category : 'running' }
ParametrizedTestCase >> setUp [
	"A test that was made outside a suite takes the first case."

	super setUp.
	(self parametersToUse ifEmpty: [ (self class testParameters expandMatrix ifEmpty: [ ^ self ]) first ]) do: [ :each |
		each applyTo: self ]
]
