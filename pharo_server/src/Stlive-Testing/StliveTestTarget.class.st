"
I am what a client calls some tests: a package, a class, Class>>selector, or Class>>selector[case]. The selector may have a #.
"
Class {
	#name : 'StliveTestTarget',
	#superclass : 'Object',
	#instVars : [
		'name',
		'selector',
		'case'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveTestTarget class >> from: aString [

	^ ((StliveExampleTarget names: aString trimBoth) ifTrue: [ StliveExampleTarget ] ifFalse: [ self ]) new setText: aString trimBoth
]

{ #category : 'accessing' }
StliveTestTarget >> case [

	^ case
]

{ #category : 'finding' }
StliveTestTarget >> chooseWith: aFinder [

	aFinder choose: self
]

{ #category : 'testing' }
StliveTestTarget >> isClassGone [

	^ (StliveTestFinder new testClassNamed: name) isNil
]

{ #category : 'accessing' }
StliveTestTarget >> name [
	"Of the package or class."

	^ name
]

{ #category : 'accessing' }
StliveTestTarget >> selector [

	^ selector
]

{ #category : 'private' }
StliveTestTarget >> setText: aString [

	| bracket parts |
	name := aString.
	(aString includes: $>) ifFalse: [ ^ self ].
	bracket := aString indexOf: $[.
	(bracket > 0 and: [ aString last = $] ]) ifTrue: [ case := aString copyFrom: bracket + 1 to: aString size - 1 ].
	parts := (case ifNil: [ aString ] ifNotNil: [ aString first: bracket - 1 ]) substrings: '># '.
	parts size = 2 ifFalse: [ StliveTestFinder refuse: aString because: 'is not of the form Class>>selector or Class>>selector[case]' ].
	name := parts first.
	selector := parts last asSymbol
]

{ #category : 'accessing' }
StliveTestTarget >> suiteTarget [
	"The #target of the suite that has my tests."

	^ name
]

{ #category : 'finding' }
StliveTestTarget >> testsIn: aSuite [

	selector ifNil: [ ^ aSuite tests ].
	^ case ifNil: [ aSuite testsNamed: selector ] ifNotNil: [ aSuite testsNamed: selector case: case ]
]

{ #category : 'finding' }
StliveTestTarget >> testsOrSuccessorsIn: aSuite [
	"A case has a new name once its parameters are edited. It is then among the other cases of its method."

	^ (self testsIn: aSuite) ifEmpty: [ selector ifNil: [ #(  ) ] ifNotNil: [ aSuite testsNamed: selector ] ] ifNotEmpty: [ :found | found ]
]
