"
I find the tests that a name stands for: a package, a class, or Class>>selector. Test classes say themselves what they hold, so I ask them under guard.
"
Class {
	#name : 'StliveTestFinder',
	#superclass : 'Object',
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'private' }
StliveTestFinder >> ask: aBlock [

	^ StliveGuard
		  value: aBlock
		  within: 30000
		  ifFailed: [ :failure | StliveError code: 'failed' message: 'A test class fails to list its tests: ' , failure ]
		  ifStuck: [ StliveError code: 'timeout' message: 'The test classes did not list their tests within 30 seconds.' ]
]

{ #category : 'private' }
StliveTestFinder >> concreteAmong: someClasses [

	^ self ask: [ someClasses asArray reject: [ :each | each isObsolete or: [ each isAbstract ] ] ]
]

{ #category : 'private' }
StliveTestFinder >> concreteClasses [

	^ self concreteAmong: TestCase allSubclasses
]

{ #category : 'finding' }
StliveTestFinder >> existingTestsNamed: someIds [

	^ someIds asArray flatCollect: [ :each | [ self testsCalled: each ] on: StliveError do: [ #(  ) ] ]
]

{ #category : 'private' }
StliveTestFinder >> refuse: aName because: aString [

	^ StliveError code: 'not_found' message: aName , ' ' , aString , '. `stlive test list` shows the tests.'
]

{ #category : 'private' }
StliveTestFinder >> testClassNamed: aName [

	| class |
	class := Smalltalk globals at: aName asSymbol ifAbsent: [ nil ].
	^ (class isBehavior and: [ class inheritsFrom: TestCase ]) ifTrue: [ class ]
]

{ #category : 'private' }
StliveTestFinder >> testsCalled: aName [

	| class |
	(aName includes: $>) ifTrue: [ ^ self testsOfMethod: aName ].
	class := (self testClassNamed: aName) ifNil: [ ^ self testsOfPackage: aName ].
	^ self testsOf: ((self concreteAmong: { class }) ifEmpty: [ self concreteAmong: class allSubclasses ])
]

{ #category : 'finding' }
StliveTestFinder >> testsNamed: someNames [
	"Without names, the tests of every application package."

	| seen |
	seen := Set new.
	^ (someNames
		   ifEmpty: [ self testsOf: (self concreteClasses select: [ :each | StliveOrigins current isApplicationPackage: each package name ]) ]
		   ifNotEmpty: [ someNames asArray flatCollect: [ :each | self testsCalled: each trimBoth ] ]) select: [ :each |
		  (seen includes: each id) not and: [
			  seen add: each id.
			  true ] ]
]

{ #category : 'private' }
StliveTestFinder >> testsOf: someClasses [

	^ self ask: [
		  (someClasses sorted: [ :a :b | a name <= b name ]) flatCollect: [ :class |
			  class allTestSelectors asArray sorted collect: [ :each | StliveTest class: class selector: each ] ] ]
]

{ #category : 'private' }
StliveTestFinder >> testsOfMethod: aName [

	| parts class |
	parts := aName substrings: '># '.
	parts size = 2 ifFalse: [ ^ self refuse: aName because: 'is not of the form Class>>selector' ].
	class := (self testClassNamed: parts first) ifNil: [ ^ self refuse: parts first because: 'is not a test class' ].
	(parts last asSymbol numArgs = 0 and: [ class canUnderstand: parts last asSymbol ]) ifFalse: [
		^ self refuse: parts first because: 'has no test ' , parts last ].
	^ ((self concreteAmong: { class }) ifEmpty: [ self concreteAmong: class allSubclasses ]) collect: [ :each |
		  StliveTest class: each selector: parts last ]
]

{ #category : 'private' }
StliveTestFinder >> testsOfPackage: aName [

	(StliveCompiler current packageNames anySatisfy: [ :each | each asString = aName ]) ifFalse: [
		^ self refuse: aName because: 'is neither a package nor a test class' ].
	^ self testsOf: (self concreteClasses select: [ :each | each package name asString = aName ])
]
