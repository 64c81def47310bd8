"
I find the application's methods by their selectors, and by the names in them. I outlive a check of class-side state, so that the next one reads only the methods that are new.
"
Class {
	#name : 'StliveCodeIndex',
	#superclass : 'Object',
	#instVars : [
		'facts',
		'implementors',
		'mentions',
		'methodsByClass',
		'origins',
		'subclassQueries'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'private' }
StliveCodeIndex >> add: aMethod [

	| new |
	new := facts at: aMethod put: (StliveMethodFacts of: aMethod).
	self listsOf: new do: [ :each | (each notEmpty and: [ each last == aMethod ]) ifFalse: [ each addLast: aMethod ] ]
]

{ #category : 'testing' }
StliveCodeIndex >> asksForSubclasses: aSelector [

	^ subclassQueries at: aSelector ifAbsentPut: [ aSelector asLowercase includesSubstring: 'subclasses' ]
]

{ #category : 'accessing' }
StliveCodeIndex >> factsOf: aMethod [

	^ facts at: aMethod ifAbsent: [ StliveMethodFacts of: aMethod ]
]

{ #category : 'accessing' }
StliveCodeIndex >> implementorsOf: aSelector [

	^ implementors at: aSelector ifAbsent: [ #(  ) ]
]

{ #category : 'testing' }
StliveCodeIndex >> includes: aMethod [

	^ facts includesKey: aMethod
]

{ #category : 'initialization' }
StliveCodeIndex >> initialize [

	super initialize.
	facts := IdentityDictionary new.
	implementors := IdentityDictionary new.
	mentions := IdentityDictionary new.
	subclassQueries := IdentityDictionary new
]

{ #category : 'testing' }
StliveCodeIndex >> is: aMethod near: aClass [
	"Whether it is of the class's family, or names it. Tests are left out: they set up what they need each time."

	| sender |
	sender := aMethod methodClass instanceSide.
	^ (sender includesBehavior: aClass) or: [
		  (aClass includesBehavior: sender) or: [
			  (sender includesBehavior: TestCase) not and: [ (self factsOf: aMethod) variables anySatisfy: [ :each | each value == aClass ] ] ] ]
]

{ #category : 'testing' }
StliveCodeIndex >> isApplication: aClass [

	^ origins at: aClass ifAbsentPut: [ StliveOrigins current isApplicationPackage: aClass package name ]
]

{ #category : 'private' }
StliveCodeIndex >> listsOf: someFacts do: aBlock [

	aBlock value: (implementors at: someFacts method selector ifAbsentPut: [ OrderedCollection new: 1 ]).
	someFacts names do: [ :each | each ifNotNil: [ aBlock value: (mentions at: each ifAbsentPut: [ OrderedCollection new: 1 ]) ] ]
]

{ #category : 'accessing' }
StliveCodeIndex >> mentioning: aName [

	^ mentions at: aName ifAbsent: [ #(  ) ]
]

{ #category : 'accessing' }
StliveCodeIndex >> methodsOf: aBehavior [

	^ methodsByClass at: aBehavior ifAbsentPut: [ aBehavior methods asArray collect: [ :each | StliveCompiler current originalOf: each ] ]
]

{ #category : 'private' }
StliveCodeIndex >> remove: aMethod [

	self listsOf: (facts removeKey: aMethod) do: [ :list | list removeAllSuchThat: [ :each | each == aMethod ] ]
]

{ #category : 'updating' }
StliveCodeIndex >> update [

	| present |
	origins := IdentityDictionary new.
	methodsByClass := IdentityDictionary new.
	present := IdentitySet new: facts size.
	StliveOrigins current applicationMethodsDo: [ :each |
		| method |
		method := present add: (StliveCompiler current originalOf: each).
		(facts includesKey: method) ifFalse: [ self add: method ] ].
	present size = facts size ifFalse: [ facts keys do: [ :each | (present includes: each) ifFalse: [ self remove: each ] ] ]
]
