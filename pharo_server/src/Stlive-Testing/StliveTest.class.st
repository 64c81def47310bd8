"
I am one test of a class's suite. If the suite has several tests with my selector, such as the cases of a parametrised test, my case tells me from the others.
"
Class {
	#name : 'StliveTest',
	#superclass : 'Object',
	#instVars : [
		'suite',
		'selector',
		'testCase',
		'case',
		'id',
		'isChosen',
		'hasStarted'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveTest class >> in: aSuite selector: aSymbol testCase: aTestCase [

	^ self new setSuite: aSuite selector: aSymbol testCase: aTestCase
]

{ #category : 'converting' }
StliveTest >> asJson [

	| json |
	json := Dictionary new.
	json
		at: 'id' put: self id;
		at: 'class_name' put: suite name;
		at: 'selector' put: selector asString;
		at: 'package' put: suite packageName;
		at: 'defined_in' put: self definerName asString.
	case ifNotNil: [ json at: 'case' put: case ].
	^ json
]

{ #category : 'accessing' }
StliveTest >> beChosen: aBoolean [

	isChosen := aBoolean
]

{ #category : 'accessing' }
StliveTest >> beStarted [

	hasStarted := true
]

{ #category : 'accessing' }
StliveTest >> case [

	^ case
]

{ #category : 'accessing' }
StliveTest >> case: aStringOrNil [

	case := aStringOrNil.
	id := nil
]

{ #category : 'accessing' }
StliveTest >> definerName [

	^ self method ifNil: [ suite name ] ifNotNil: [ :method | method origin name ]
]

{ #category : 'testing' }
StliveTest >> hasPlainJson [
	"Whether #asJson has only what every test has."

	^ true
]

{ #category : 'accessing' }
StliveTest >> id [

	^ id ifNil: [ id := case ifNil: [ self methodId ] ifNotNil: [ self methodId , '[' , case , ']' ] ]
]

{ #category : 'testing' }
StliveTest >> isChosen [

	^ isChosen
]

{ #category : 'testing' }
StliveTest >> isPending [

	^ isChosen and: [ hasStarted not ]
]

{ #category : 'testing' }
StliveTest >> isRunIn: aMethod [
	"Whether a frame of aMethod shows where I failed."

	^ aMethod selector == selector
]

{ #category : 'accessing' }
StliveTest >> method [
	"nil if there is none."

	^ testCase ifNotNil: [ testCase class lookupSelector: selector ]
]

{ #category : 'accessing' }
StliveTest >> methodId [

	^ suite name , '>>#' , selector
]

{ #category : 'accessing' }
StliveTest >> selector [

	^ selector
]

{ #category : 'private' }
StliveTest >> setSuite: aSuite selector: aSymbol testCase: aTestCase [

	suite := aSuite.
	selector := aSymbol.
	testCase := aTestCase.
	isChosen := hasStarted := false
]

{ #category : 'accessing' }
StliveTest >> suite [

	^ suite
]

{ #category : 'accessing' }
StliveTest >> testCase [
	"SUnit's object, which is good for one run. It is nil if I stand for the suite itself."

	^ testCase
]
