"
I hold the assertions that test cases and test resources share.
"
Class {
	#name : 'TestAsserter',
	#superclass : 'Object',
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'asserting' }
TestAsserter class >> assert: aBoolean description: aString [

	aBoolean ifFalse: [ TestFailure signal: aString value ]
]

{ #category : 'building suites' }
TestAsserter class >> suiteClass [

	^ TestSuite
]

{ #category : 'asserting' }
TestAsserter >> assert: aBoolean [

	self assert: aBoolean description: 'Assertion failed'
]

{ #category : 'asserting' }
TestAsserter >> assert: actual closeTo: expected [

	self assert: (actual closeTo: expected) description: [ self describe: 'Got {1} instead of {2}.' with: actual with: expected ]
]

{ #category : 'asserting' }
TestAsserter >> assert: actual closeTo: expected precision: precision [

	self assert: (actual closeTo: expected precision: precision) description: [ self describe: 'Got {1} instead of {2}.' with: actual with: expected ]
]

{ #category : 'asserting' }
TestAsserter >> assert: aBoolean description: stringOrBlock [

	aBoolean value ifFalse: [ self signalFailure: stringOrBlock value ]
]

{ #category : 'asserting' }
TestAsserter >> assert: aBoolean description: stringOrBlock resumable: resumable [

	aBoolean value ifFalse: [ (resumable ifTrue: [ ResumableTestFailure ] ifFalse: [ TestFailure ]) signal: stringOrBlock value ]
]

{ #category : 'asserting' }
TestAsserter >> assert: actual equals: expected [

	self assert: actual = expected description: [ self describe: 'Got {1} instead of {2}.' with: actual with: expected ]
]

{ #category : 'asserting' }
TestAsserter >> assert: actual identicalTo: expected [

	self assert: actual == expected description: [ self describe: '{1} is not identical to {2}.' with: actual with: expected ]
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual equals: expected [

	self assert: actual = expected description: [ self describeSidesOf: actual and: expected ]
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual hasSameElements: expected [

	self
		assert: (self is: actual madeOf: expected)
		description: [ self describeDifferenceOf: actual from: expected ]
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual includesAll: expected [

	self assert: (actual includesAll: expected) description: [ self describe: '{1} does not include all in {2}' with: actual with: expected ]
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual includesAny: expected [

	self assert: (actual includesAny: expected) description: [ self describe: '{1} does not include any of {2}' with: actual with: expected ]
]

{ #category : 'asserting' }
TestAsserter >> assertEmpty: aCollection [

	self assert: aCollection isEmpty description: [ aCollection asString , ' should have been empty' ]
]

{ #category : 'asserting' }
TestAsserter >> deny: aBoolean [

	self deny: aBoolean description: 'Denial failed'
]

{ #category : 'asserting' }
TestAsserter >> deny: actual closeTo: expected [

	self deny: (actual closeTo: expected) description: [ self describe: 'Got {1} instead of {2}.' with: actual with: expected ]
]

{ #category : 'asserting' }
TestAsserter >> deny: actual closeTo: expected precision: precision [

	self
		deny: (actual closeTo: expected precision: precision)
		description: [ self describe: 'Got {1} instead of {2}.' with: actual with: expected ]
]

{ #category : 'asserting' }
TestAsserter >> deny: aBoolean description: stringOrBlock [

	self assert: aBoolean value not description: stringOrBlock
]

{ #category : 'asserting' }
TestAsserter >> deny: aBoolean description: stringOrBlock resumable: resumable [

	self assert: aBoolean value not description: stringOrBlock resumable: resumable
]

{ #category : 'asserting' }
TestAsserter >> deny: actual equals: expected [

	self deny: actual = expected description: [ self describe: 'Unexpected equality of {1} and {2}.' with: actual with: expected ]
]

{ #category : 'asserting' }
TestAsserter >> deny: actual identicalTo: expected [

	self deny: actual == expected description: [ self describe: 'Unexpected identity equality of {1} and {2}.' with: actual with: expected ]
]

{ #category : 'asserting' }
TestAsserter >> denyCollection: actual equals: expected [

	self deny: actual equals: expected
]

{ #category : 'asserting' }
TestAsserter >> denyCollection: actual hasSameElements: expected [

	self deny: (self is: actual madeOf: expected) description: 'Given collections match!'
]

{ #category : 'asserting' }
TestAsserter >> denyCollection: actual includesAll: expected [

	self deny: (actual includesAll: expected) description: [ self describe: '{1} does not include all in {2}' with: actual with: expected ]
]

{ #category : 'asserting' }
TestAsserter >> denyCollection: actual includesAny: expected [

	self deny: (actual includesAny: expected) description: [ self describe: '{1} includes one element of {2}' with: actual with: expected ]
]

{ #category : 'asserting' }
TestAsserter >> denyEmpty: aCollection [

	self deny: aCollection isEmpty description: [ aCollection asString , ' should not have been empty' ]
]

{ #category : 'private' }
TestAsserter >> describe: template with: actual with: expected [

	^ template format: { actual printString. expected printString }
]

{ #category : 'private' }
TestAsserter >> describeDifferenceOf: actual from: expected [

	^ String streamContents: [ :out |
		out nextPutAll: 'Given Collections do not match!'.
		out lf; tab; nextPutAll: 'additions : '; print: (actual asArray copyWithoutAll: expected).
		out lf; tab; nextPutAll: 'missing: '; print: (expected asArray copyWithoutAll: actual); lf ]
]

{ #category : 'private' }
TestAsserter >> describeSidesOf: left and: right [

	^ String streamContents: [ :out |
		out << 'Given Collections do not match. Got '; lf; tab; << 'left := '; print: left; << '.'; lf.
		out << ' instead of '; tab; << ' right :='; print: right; << '.'; lf.
		{ left copyWithoutAll: right. right copyWithoutAll: left } with: #( 'left' 'right' ) do: [ :extra :side |
			extra ifNotEmpty: [ out << 'Got '; print: extra size; << ' additional element(s) in the '; << side; << ' collection: '; tab; print: extra ] ] ]
]

{ #category : 'private' }
TestAsserter >> exceptionOf: aBlock among: exceptions [

	^ [ aBlock value. nil ] on: exceptions do: [ :raised | raised ]
]

{ #category : 'asserting' }
TestAsserter >> executeShould: aBlock inScopeOf: exceptions [

	^ (self exceptionOf: aBlock among: exceptions) notNil
]

{ #category : 'asserting' }
TestAsserter >> fail [

	self assert: false
]

{ #category : 'asserting' }
TestAsserter >> fail: aString [

	self assert: false description: aString
]

{ #category : 'private' }
TestAsserter >> is: actual madeOf: expected [

	^ (actual difference: expected) isEmpty and: [ (expected difference: actual) isEmpty ]
]

{ #category : 'running' }
TestAsserter >> setUp [
	"A subclass prepares its fixture here."
]

{ #category : 'asserting - blocks' }
TestAsserter >> should: aBlock [

	self assert: aBlock value
]

{ #category : 'asserting - blocks' }
TestAsserter >> should: aBlock description: aString [

	self assert: aBlock value description: aString
]

{ #category : 'asserting - blocks' }
TestAsserter >> should: aBlock notTakeMoreThan: aDuration [

	^ aBlock valueWithin: aDuration onTimeout: [ self assert: false description: 'Block evaluation took more than the expected ' , aDuration printString ]
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock notTakeMoreThanMilliseconds: count [

	self should: aBlock notTakeMoreThan: count milliSeconds
]

{ #category : 'asserting - blocks' }
TestAsserter >> should: aBlock raise: exceptions [

	self assert: (self exceptionOf: aBlock among: exceptions) notNil
]

{ #category : 'asserting - blocks' }
TestAsserter >> should: aBlock raise: exceptions description: aString [

	self assert: (self exceptionOf: aBlock among: exceptions) notNil description: aString
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock raise: exceptions whoseDescriptionDoesNotInclude: part description: aString [

	| raised |
	raised := self exceptionOf: aBlock among: exceptions.
	self deny: (raised isNil or: [ raised description includesSubstring: part ]) description: aString
]

{ #category : 'asserting - blocks' }
TestAsserter >> should: aBlock raise: exceptions whoseDescriptionIncludes: part description: aString [

	| raised |
	raised := self exceptionOf: aBlock among: exceptions.
	self assert: (raised notNil and: [ raised description includesSubstring: part ]) description: aString
]

{ #category : 'asserting - blocks' }
TestAsserter >> should: aBlock raise: exceptions withExceptionDo: checkBlock [

	self assert: ([ aBlock value. false ] on: exceptions do: [ :raised | checkBlock value: raised. true ])
]

{ #category : 'asserting' }
TestAsserter >> shouldFix: aBlock [

	self should: aBlock raise: Exception
]

{ #category : 'asserting - blocks' }
TestAsserter >> shouldnt: aBlock [

	self deny: aBlock value
]

{ #category : 'asserting' }
TestAsserter >> shouldnt: aBlock description: aString [

	self deny: aBlock value description: aString
]

{ #category : 'asserting - blocks' }
TestAsserter >> shouldnt: aBlock raise: exceptions [

	self assert: (self exceptionOf: aBlock among: exceptions) isNil
]

{ #category : 'asserting - blocks' }
TestAsserter >> shouldnt: aBlock raise: exceptions description: aString [

	self assert: (self exceptionOf: aBlock among: exceptions) isNil description: aString
]

{ #category : 'asserting' }
TestAsserter >> signalFailure: aString [

	TestFailure signal: aString
]

{ #category : 'running' }
TestAsserter >> skip [

	TestSkipped signal
]

{ #category : 'running' }
TestAsserter >> skip: reason [

	TestSkipped signal: reason
]

{ #category : 'running' }
TestAsserter >> tearDown [
	"A subclass cleans up here."
]
