"
I run the tests of a package, a class or Class>>selector in the run's own process. I handle no failure, so the run stops at it.
"
Class {
	#name : 'StliveTestOperation',
	#superclass : 'StliveOperation',
	#instVars : [
		'target',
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

	^ self new setRequest: { 'target' -> aName } asDictionary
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

	tests := StliveTestFinder new testsNamed: { target }.
	tests ifEmpty: [ StliveError code: 'not_found' message: target , ' has no tests. `stlive test list` shows the tests.' ]
]

{ #category : 'private' }
StliveTestOperation >> run: aTest [

	| run before outcome |
	run := StliveCurrentRun value.
	before := run failureCount.
	skipper := [ ^ summary add: 'failed' ].
	outcome := [ aTest runNoting: [ :reason | summary skipReason: reason ] ] ensure: [ skipper := nil ].
	summary add: (run failureCount > before ifTrue: [ 'continued' ] ifFalse: [ outcome ])
]

{ #category : 'private' }
StliveTestOperation >> setRequest: aDictionary [

	super setRequest: aDictionary.
	target := self at: 'target'.
	resetsResources := true
]

{ #category : 'accessing' }
StliveTestOperation >> summary [

	^ summary
]

{ #category : 'accessing' }
StliveTestOperation >> title [

	^ target
]

{ #category : 'running' }
StliveTestOperation >> value [

	summary := StliveTestSummary new.
	[ 1 to: tests size do: [ :index | self run: (tests at: index) ] ] ensure: [
		resetsResources ifTrue: [ TestResource resetResources: (tests flatCollect: [ :each | each resources asArray ]) asSet asArray ] ].
	^ summary
]
