"
I know the application's code as it was when I last looked, and have a StliveMethodMark for each installed method. I find changes by comparing, so they need not be announced. A trait's method counts once more in each class that uses it.
"
Class {
	#name : 'StliveTrackedCode',
	#superclass : 'Object',
	#instVars : [
		'traces',
		'state',
		'versions',
		'shapes',
		'classList',
		'classes',
		'byMethod',
		'methods',
		'marks',
		'areShapesInDoubt'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveTrackedCode class >> on: aDictionary traces: aTraces state: aState [

	^ self new setData: aDictionary traces: aTraces state: aState
]

{ #category : 'accessing' }
StliveTrackedCode >> classes [

	^ classes
]

{ #category : 'private' }
StliveTrackedCode >> compare: aMark for: anImpact [

	| source old new |
	source := aMark method sourceCode.
	old := versions at: aMark key ifAbsent: [ nil ].
	new := versions at: aMark key put: { source hash. source size. aMark method pragmas notEmpty }.
	old = new ifTrue: [ ^ self doubtShapes ].
	(new last or: [ old notNil and: [ old last ] ]) ifTrue: [ anImpact pragmasChanged ].
	anImpact methodChanged: aMark key.
	old ifNil: [ anImpact lookupOf: aMark selector changedIn: aMark behavior ]
]

{ #category : 'private' }
StliveTrackedCode >> compareShapesFor: anImpact [

	| now |
	now := Dictionary new.
	classes do: [ :each | now at: each name asString put: (self shapeOf: each) ].
	shapes keys do: [ :name |
		(shapes at: name) = (now at: name ifAbsent: [ nil ]) ifFalse: [ anImpact classChanged: name below: (shapes removeKey: name) first ] ].
	now keysAndValuesDo: [ :name :shape |
		shapes at: name ifAbsentPut: [
			anImpact classChanged: name below: shape first.
			shape ] ]
]

{ #category : 'accessing' }
StliveTrackedCode >> doubtShapes [

	areShapesInDoubt := true
]

{ #category : 'private' }
StliveTrackedCode >> dropAllBut: someMarks [
	"Most marks are where they were, so only the part between the first and the last difference is searched."

	| first last lastNew present |
	first := 1.
	last := marks size.
	lastNew := someMarks size.
	[ first <= (last min: lastNew) and: [ (marks at: first) == (someMarks at: first) ] ] whileTrue: [ first := first + 1 ].
	[ first <= (last min: lastNew) and: [ (marks at: last) == (someMarks at: lastNew) ] ] whileTrue: [
		last := last - 1.
		lastNew := lastNew - 1 ].
	present := IdentitySet new.
	first to: lastNew do: [ :index | present add: (someMarks at: index) ].
	first to: last do: [ :index | (present includes: (marks at: index)) ifFalse: [ byMethod removeKey: (marks at: index) method ifAbsent: [  ] ] ]
]

{ #category : 'private' }
StliveTrackedCode >> findClasses [

	| found |
	found := Array streamContents: [ :all | StliveOrigins current applicationClassesDo: [ :each | all nextPut: each ] ].
	(found size = classList size and: [ (1 to: found size) allSatisfy: [ :index | (found at: index) == (classList at: index) ] ]) ifTrue: [ ^ self ].
	classList := found.
	classes := IdentitySet withAll: found.
	self doubtShapes
]

{ #category : 'private' }
StliveTrackedCode >> findRemovedFor: anImpact [

	| present |
	present := marks collect: [ :each | each key ] as: Set.
	versions keys do: [ :key |
		(present includes: key) ifFalse: [
			(versions removeKey: key) last ifTrue: [ anImpact pragmasChanged ].
			anImpact methodChanged: key ] ]
]

{ #category : 'accessing' }
StliveTrackedCode >> includesClass: aClass [

	^ classes includes: aClass
]

{ #category : 'accessing' }
StliveTrackedCode >> knows: aKey [
	"A method's key, or a class's name."

	^ (versions includesKey: aKey) or: [ shapes includesKey: aKey ]
]

{ #category : 'looking' }
StliveTrackedCode >> lookFor: anImpact [
	"Tell anImpact what has changed. A class is rebuilt with new methods, so one that comes back with the same source casts doubt on the shapes."

	| installed found fresh kept |
	self findClasses.
	installed := Array new: methods size + 10 streamContents: [ :all | self methodsDo: [ :each | all nextPut: each ] ].
	fresh := OrderedCollection new.
	found := Array new: installed size.
	1 to: installed size do: [ :index |
		found at: index put: ((self markOf: (installed at: index) at: index) ifNil: [ fresh add: (self newMarkOn: (installed at: index)) ]) ].
	kept := found size - fresh size.
	kept < marks size ifTrue: [ self dropAllBut: found ].
	methods := installed.
	marks := found.
	fresh do: [ :each | self compare: each for: anImpact ].
	(areShapesInDoubt or: [ versions size > marks size ]) ifTrue: [ self findRemovedFor: anImpact ].
	areShapesInDoubt ifFalse: [ ^ fresh do: [ :each | state describe: each ] ].
	areShapesInDoubt := false.
	self compareShapesFor: anImpact.
	state findVariablesOf: classes.
	marks do: [ :each | state describe: each ]
]

{ #category : 'accessing' }
StliveTrackedCode >> markOf: aMethod [

	^ byMethod at: aMethod ifAbsent: [ byMethod at: (StliveCompiler current originalOf: aMethod) ifAbsent: [ nil ] ]
]

{ #category : 'private' }
StliveTrackedCode >> markOf: aMethod at: anIndex [
	"Most methods come in the same place as the last time."

	(anIndex <= methods size and: [ (methods at: anIndex) == aMethod ]) ifTrue: [ ^ marks at: anIndex ].
	^ self markOf: aMethod
]

{ #category : 'accessing' }
StliveTrackedCode >> marks [

	^ marks
]

{ #category : 'accessing' }
StliveTrackedCode >> methodCount [

	| compiler |
	compiler := StliveCompiler current.
	^ classList inject: 0 into: [ :sum :each | sum + (compiler methodCountOf: each) + (compiler methodCountOf: each class) ]
]

{ #category : 'private' }
StliveTrackedCode >> methodsDo: aBlock [

	classList do: [ :class |
		StliveCompiler current methodsOf: class do: aBlock; methodsOf: class class do: aBlock ].
	StliveOrigins current applicationPackagesDo: [ :package |
		package extensionMethods do: [ :extension |
			(((StliveCompiler current copiesOf: extension) reject: [ :each | each == extension ]) copyWith: extension) do: [ :each |
				(classes includes: each methodClass instanceSide) ifFalse: [ aBlock value: each ] ] ] ]
]

{ #category : 'private' }
StliveTrackedCode >> newMarkOn: aMethod [

	| original key |
	original := StliveCompiler current originalOf: aMethod.
	key := StliveMethodMark keyOf: original.
	^ byMethod at: original put: (StliveMethodMark on: original key: key token: (traces tokenNamed: key))
]

{ #category : 'initialization' }
StliveTrackedCode >> setData: aDictionary traces: aTraces state: aState [

	traces := aTraces.
	state := aState.
	versions := aDictionary at: 'methods' ifAbsentPut: [ Dictionary new ].
	shapes := aDictionary at: 'shapes' ifAbsentPut: [ Dictionary new ].
	classList := #(  ).
	classes := IdentitySet new.
	byMethod := IdentityDictionary new.
	methods := marks := #(  ).
	areShapesInDoubt := true
]

{ #category : 'private' }
StliveTrackedCode >> shapeOf: aClass [
	"With the names that its pools give it."

	| shape |
	shape := StliveShape of: aClass.
	^ {
		  shape superclassName.
		  shape text.
		  (aClass sharedPools asArray flatCollect: [ :each | each isBehavior ifTrue: [ each allClassVarNames asArray ] ifFalse: [ #(  ) ] ]) sorted }
]
