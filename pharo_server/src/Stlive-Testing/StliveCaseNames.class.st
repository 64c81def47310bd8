"
I name the tests of a suite that share a selector. A case goes by its parameters, as in n=3, unit=#kg, and by a number where they do not tell it apart.
A name has to be the same in the next run, and a printString may hold a hash or the time. So I print only literals, and call any other value by its class.
"
Class {
	#name : 'StliveCaseNames',
	#superclass : 'Object',
	#instVars : [
		'testClass',
		'labels',
		'isParametrised'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveCaseNames class >> for: aTestClass [

	^ self new setTestClass: aTestClass
]

{ #category : 'private' }
StliveCaseNames >> classNameOf: anObject [

	^ (StliveExecution current classOf: anObject) name asString
]

{ #category : 'private' }
StliveCaseNames >> is: anObject kindOfAny: someClasses [

	| class |
	class := StliveExecution current classOf: anObject.
	^ someClasses anySatisfy: [ :each | class includesBehavior: each ]
]

{ #category : 'private' }
StliveCaseNames >> isLiteral: anObject depth: aCount [

	(self is: anObject kindOfAny: { Number. String. Character. Boolean. UndefinedObject. Behavior. Point. BlockClosure. ByteArray }) ifTrue: [ ^ true ].
	aCount = 0 ifTrue: [ ^ false ].
	(self is: anObject kindOfAny: { Association }) ifTrue: [ ^ self isLiteral: { anObject key. anObject value } depth: aCount ].
	^ (self is: anObject kindOfAny: { Array. OrderedCollection. Interval }) and: [
		  anObject size <= self valueLimit and: [ anObject allSatisfy: [ :each | self isLiteral: each depth: aCount - 1 ] ] ]
]

{ #category : 'private' }
StliveCaseNames >> labelOf: aTestCase [

	| parameters |
	parameters := (isParametrised at: aTestCase class ifAbsentPut: [ aTestCase respondsTo: #parametersToUse ])
		              ifTrue: [ self labelOfParameters: aTestCase parametersToUse ]
		              ifFalse: [ '' ].
	aTestCase class == testClass ifTrue: [ ^ parameters ].
	^ parameters ifEmpty: [ aTestCase class name asString ] ifNotEmpty: [ aTestCase class name asString , ' ' , parameters ]
]

{ #category : 'private' }
StliveCaseNames >> labelOfParameters: someParameters [
	"All the methods of a class run with the same parameter objects."

	^ labels at: someParameters ifAbsentPut: [
		  [ ', ' join: (someParameters asArray collect: [ :each | each selector asString , '=' , (self labelOfValue: each valuable) ]) ]
			  on: Error
			  do: [ '' ] ]
]

{ #category : 'private' }
StliveCaseNames >> labelOfValue: anObject [

	| text |
	(self isLiteral: anObject depth: 3) ifFalse: [ ^ self classNameOf: anObject ].
	text := self onOneLine: anObject printString.
	^ text size > self valueLimit ifTrue: [ (text first: self valueLimit) , '...' ] ifFalse: [ text ]
]

{ #category : 'naming' }
StliveCaseNames >> name: someTests [
	"They have one selector, and are in the order of their suite."

	| counts numbers |
	someTests size = 1 ifTrue: [ ^ someTests first case: ((self labelOf: someTests first testCase) ifEmpty: [ nil ] ifNotEmpty: [ :label | label ]) ].
	counts := Dictionary new.
	someTests do: [ :each |
		each case: (self labelOf: each testCase).
		counts at: each case put: (counts at: each case ifAbsent: [ 0 ]) + 1 ].
	numbers := Dictionary new.
	someTests do: [ :each |
		(each case isEmpty or: [ (counts at: each case) > 1 ]) ifTrue: [
			| number |
			number := (numbers at: each case put: (numbers at: each case ifAbsent: [ 0 ]) + 1) printString.
			each case: (each case isEmpty ifTrue: [ number ] ifFalse: [ each case , ' #' , number ]) ] ]
]

{ #category : 'private' }
StliveCaseNames >> onOneLine: aString [
	"A name comes back as a target, so it holds only what a command line and UTF-8 can carry."

	^ aString asString collect: [ :each |
		  each codePoint < 32
			  ifTrue: [ Character space ]
			  ifFalse: [ ((each codePoint between: 16rD800 and: 16rDFFF) or: [ each codePoint > 16r10FFFF ]) ifTrue: [ $? ] ifFalse: [ each ] ] ]
]

{ #category : 'private' }
StliveCaseNames >> setTestClass: aTestClass [

	testClass := aTestClass.
	labels := IdentityDictionary new.
	isParametrised := IdentityDictionary new
]

{ #category : 'accessing' }
StliveCaseNames >> valueLimit [

	^ 40
]
