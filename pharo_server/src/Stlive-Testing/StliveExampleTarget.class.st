"
I am what a client calls some examples in comments: Class>>selector[example 2] for one, or [examples] after a method, a class, a package, or nothing for all of the application's.
A class stands for both of its sides. A name may be that of a class and of a package, and then means both.
"
Class {
	#name : 'StliveExampleTarget',
	#superclass : 'StliveTestTarget',
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'testing' }
StliveExampleTarget class >> names: aString [

	^ (aString endsWith: '[examples]') or: [ (aString endsWith: ']') and: [ (aString allButLast copyAfterLast: $[) beginsWith: 'example ' ] ]
]

{ #category : 'private' }
StliveExampleTarget >> behaviors [

	| class |
	class := Smalltalk globals at: (name copyUpTo: Character space) asSymbol ifAbsent: [ nil ].
	class isBehavior ifFalse: [ ^ #(  ) ].
	name = class classSide name ifTrue: [ ^ { class classSide } ].
	name = class name ifFalse: [ ^ #(  ) ].
	^ selector ifNil: [ { class. class classSide } ] ifNotNil: [ { class } ]
]

{ #category : 'finding' }
StliveExampleTarget >> chooseWith: aFinder [

	| found |
	found := selector ifNil: [ self examplesOfAllIn: aFinder ] ifNotNil: [ self examplesOfMethodIn: aFinder ].
	aFinder chooseExamples: found
]

{ #category : 'private' }
StliveExampleTarget >> examplesOfAllIn: aFinder [

	| own packages names behaviors |
	own := self behaviors.
	packages := self packages.
	(own isEmpty and: [ packages isEmpty and: [ name notEmpty ] ]) ifTrue: [ StliveTestFinder refuse: name because: 'is neither a package nor a class' ].
	names := (packages collect: [ :each | each name asString ]) asSet.
	behaviors := IdentitySet withAll: own.
	packages do: [ :package |
		package definedClasses do: [ :each | behaviors add: each; add: each classSide ].
		package extensionMethods do: [ :each | behaviors add: each origin ] ].
	^ (behaviors asArray sorted: [ :a :b | a name <= b name ]) flatCollect: [ :behavior |
		  (aFinder exampleSuiteOf: behavior) tests asArray select: [ :each |
			  (own includes: behavior) or: [ names includes: (StliveCompiler current packageNameOf: each method) asString ] ] ]
]

{ #category : 'private' }
StliveExampleTarget >> examplesOfMethodIn: aFinder [

	| suite |
	suite := aFinder exampleSuiteOf: (self behaviors ifEmpty: [ StliveTestFinder refuse: name because: 'is not a class' ]) first.
	^ (aFinder testsFor: self in: suite) ifEmpty: [
		  StliveError
			  code: 'not_found'
			  message: name , '>>#' , selector , ' has no ' , (case ifNil: [ 'example' ]) , '. `stlive test list --examples` shows the examples.' ]
]

{ #category : 'testing' }
StliveExampleTarget >> isClassGone [

	^ self behaviors isEmpty
]

{ #category : 'private' }
StliveExampleTarget >> packages [

	| names |
	names := StliveCompiler current packageNames select: [ :each |
		         name ifEmpty: [ StliveOrigins current isApplicationPackage: each ] ifNotEmpty: [ each asString = name ] ].
	^ names asArray collect: [ :each | Smalltalk globals organization packageNamed: each ]
]

{ #category : 'private' }
StliveExampleTarget >> setText: aString [

	| head arrows |
	head := aString copyUpToLast: $[.
	(aString endsWith: '[examples]') ifFalse: [ case := aString allButLast copyAfterLast: $[ ].
	arrows := head findString: '>>'.
	name := ' ' join: (arrows = 0 ifTrue: [ head ] ifFalse: [ head first: arrows - 1 ]) substrings.
	arrows > 0 ifTrue: [ selector := ((head allButFirst: arrows + 1) trimBoth withoutPrefix: '#') asSymbol ].
	(case notNil and: [ selector isNil ]) ifTrue: [ StliveTestFinder refuse: aString because: 'is not of the form Class>>selector[example N]' ]
]

{ #category : 'accessing' }
StliveExampleTarget >> suiteTarget [

	^ name , '[examples]'
]
