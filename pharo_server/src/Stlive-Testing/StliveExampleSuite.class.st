"
I hold the StliveExamples in the methods of one side of a class.
"
Class {
	#name : 'StliveExampleSuite',
	#superclass : 'StliveTestSuite',
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'private' }
StliveExampleSuite >> build [

	(testClass localMethods asArray sorted: [ :a :b | a selector <= b selector ]) do: [ :method |
		(StliveExample allOf: method in: self) ifNotEmpty: [ :found | tests addAll: (bySelector at: method selector put: found) ] ]
]

{ #category : 'testing' }
StliveExampleSuite >> overrides: someSelectors in: aClass [

	^ false
]

{ #category : 'running' }
StliveExampleSuite >> runPendingWith: aResult for: aRunner [

	self pendingTests do: [ :test | aRunner run: test by: [ test testCase run: aResult ] ]
]

{ #category : 'testing' }
StliveExampleSuite >> shouldPass: anExampleCase [

	^ true
]

{ #category : 'accessing' }
StliveExampleSuite >> target [

	^ name , '[examples]'
]
