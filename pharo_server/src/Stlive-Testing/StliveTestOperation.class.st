"
I run the tests of a package, a class or Class>>selector in the run's own process. I handle no failure, so the run stops at it.
"
Class {
	#name : 'StliveTestOperation',
	#superclass : 'StliveOperation',
	#instVars : [
		'targets',
		'ends',
		'tests',
		'resetsResources',
		'summary',
		'skipper'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'accessing' }
StliveTestOperation class >> kind [

	^ 'test'
]

{ #category : 'instance creation' }
StliveTestOperation class >> target: aName [

	^ self new setRequest: { 'targets' -> { aName } } asDictionary
]

{ #category : 'accessing' }
StliveTestOperation >> entryMethod [

	^ tests first method
]

{ #category : 'testing' }
StliveTestOperation >> isFailure: aSummary [

	^ aSummary isFailure
]

{ #category : 'accessing' }
StliveTestOperation >> leaveResources [
	"Someone else sets the resources up for many tests, and resets them."

	resetsResources := false
]

{ #category : 'running' }
StliveTestOperation >> partSkipper [

	^ skipper
]

{ #category : 'copying' }
StliveTestOperation >> postCopy [

	resetsResources := true
]

{ #category : 'running' }
StliveTestOperation >> prepare [

	tests := StliveTestFinder new testsNamed: targets.
	tests ifEmpty: [ StliveError code: 'not_found' message: self title , ' has no tests. `stlive test list` shows the tests.' ]
]

{ #category : 'private' }
StliveTestOperation >> run: aTest [

	| run before outcome |
	run := StliveCurrentRun value.
	before := run failureCount.
	skipper := [ ends add: { 'test' -> aTest asJson. 'outcome' -> 'failed' } asDictionary. ^ summary add: 'failed' ].
	outcome := [ aTest runNoting: [ :reason | summary skipReason: reason ] ] ensure: [ skipper := nil ].
	ends add: { 'test' -> aTest asJson. 'outcome' -> (run failureCount > before ifTrue: [ 'failed' ] ifFalse: [ outcome ]). 'went_on' -> (run failureCount > before) } asDictionary.
	summary add: (run failureCount > before ifTrue: [ 'continued' ] ifFalse: [ outcome ])
]

{ #category : 'private' }
StliveTestOperation >> setRequest: aDictionary [

	super setRequest: aDictionary.
	targets := self at: 'targets'.
	resetsResources := true
]

{ #category : 'accessing' }
StliveTestOperation >> summary [

	^ summary
]

{ #category : 'accessing' }
StliveTestOperation >> title [

	^ targets ifEmpty: [ 'all tests' ] ifNotEmpty: [ ', ' join: targets ]
]

{ #category : 'running' }
StliveTestOperation >> value [

	summary := StliveTestSummary new.
	ends := OrderedCollection new.
	[ 1 to: tests size do: [ :index | self run: (tests at: index) ] ] ensure: [
		resetsResources ifTrue: [ TestResource resetResources: (tests flatCollect: [ :each | each resources asArray ]) asSet asArray ] ].
	^ summary
]

{ #category : 'accessing' }
StliveTestOperation >> describeEndInto: aDictionary [

	aDictionary at: 'tests' put: ends asArray
]
