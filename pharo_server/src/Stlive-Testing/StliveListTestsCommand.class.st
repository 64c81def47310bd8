"
I list the tests that some names stand for.
"
Class {
	#name : 'StliveListTestsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'accessing' }
StliveListTestsCommand class >> op [

	^ 'tests.list'
]

{ #category : 'executing' }
StliveListTestsCommand >> execute [

	^ (StliveTestFinder new suitesFor: (self at: 'targets')) flatCollect: [ :suite | suite chosenTests asArray collect: [ :each | each asJson ] ]
]
