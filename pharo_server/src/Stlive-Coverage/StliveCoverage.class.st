"
I count the statements of some methods during one run of tests. A trait's method has one set of counters for all of its copies.
"
Class {
	#name : 'StliveCoverage',
	#superclass : 'StliveTestObserver',
	#instVars : [
		'request',
		'log',
		'methods',
		'count',
		'byTest',
		'codeMark'
	],
	#category : 'Stlive-Coverage',
	#package : 'Stlive-Coverage'
}

{ #category : 'instance creation' }
StliveCoverage class >> for: aDictionary [
	"It has the fields of Measure in messages/coverage.py."

	^ self new setRequest: aDictionary
]

{ #category : 'private' }
StliveCoverage >> countersFor: aMethod [
	"A method without statements gets one for its entry."

	^ ((StliveCompiler current statementsIn: aMethod) asArray ifEmpty: [ { 1 to: 0 } ] ifNotEmpty: [ :ranges | ranges ]) collect: [ :range |
		  StliveStatementCounter at: range number: (count := count + 1) - 1 log: log ]
]

{ #category : 'answering' }
StliveCoverage >> describeInto: aDictionary [

	| counted |
	counted := methods asArray collect: [ :each |
		           { each first. each second. each last collect: [ :counter | { counter range first. counter range last. counter total } ] } ].
	aDictionary at: 'coverage' put: { 'methods' -> counted. 'by_test' -> byTest } asDictionary
]

{ #category : 'private' }
StliveCoverage >> drainCounting: aBoolean [
	"Answer the numbers of the statements that have begun since the last time."

	| counter |
	counter := log at: 1.
	log at: 1 put: nil.
	^ Array streamContents: [ :numbers |
		  [ counter isNil ] whileFalse: [
			  numbers nextPut: counter number.
			  counter := counter leaveLogCounting: aBoolean ] ]
]

{ #category : 'private' }
StliveCoverage >> hasLostProbes [

	codeMark := StliveCodeChanges current mark.
	^ StliveInstrumentation current hasLostProbesOf: self
]

{ #category : 'private' }
StliveCoverage >> probe [

	| wanted |
	codeMark := StliveCodeChanges current mark.
	wanted := IdentityDictionary new.
	methods do: [ :each |
		(StliveDefinition keyed: each first) method ifNotNil: [ :method |
			method sourceCode = each second ifTrue: [ (StliveCompiler current copiesOf: method) do: [ :copy | wanted at: copy put: each last ] ] ] ].
	StliveInstrumentation current setProbes: wanted for: self
]

{ #category : 'events' }
StliveCoverage >> runBegins [

	(request at: 'keys') do: [ :key |
		| definition |
		definition := StliveDefinition keyed: key.
		definition method ifNotNil: [ :method |
			(self wants: method) ifTrue: [ methods add: { key. method sourceCode. self countersFor: method } ] ] ].
	self probe
]

{ #category : 'events' }
StliveCoverage >> runEnded [

	StliveInstrumentation current setProbes: IdentityDictionary new for: self
]

{ #category : 'initialization' }
StliveCoverage >> setRequest: aDictionary [

	request := aDictionary.
	log := Array new: 1.
	methods := OrderedCollection new.
	count := 0.
	byTest := Dictionary new
]

{ #category : 'events' }
StliveCoverage >> suiteBegins: aSuite [
	"A test that is repeated for its session has been counted already."

	self drainCounting: false
]

{ #category : 'events' }
StliveCoverage >> suiteEnded: aSuite in: pendingSuites [

	self drainCounting: true
]

{ #category : 'events' }
StliveCoverage >> testBegins: aTest [

	self drainCounting: true
]

{ #category : 'events' }
StliveCoverage >> testEnded: anAttempt [
	"A test may recompile a method, and so may Pharo when it is asked where a test has failed."

	| numbers |
	numbers := self drainCounting: true.
	(request at: 'by_test') ifTrue: [ byTest at: anAttempt test id put: numbers ].
	((anAttempt hasFailed or: [ StliveCodeChanges current mark ~= codeMark ]) and: [ self hasLostProbes ]) ifTrue: [ self probe ]
]

{ #category : 'private' }
StliveCoverage >> wants: aMethod [
	"A primitive answers without beginning a statement."

	| class |
	class := aMethod methodClass instanceSide.
	(StliveCompiler current isPrimitive: aMethod) ifTrue: [ ^ false ].
	^ (request at: 'with_tests') or: [ (class inheritsFrom: TestAsserter) not ]
]
