"
If a session stopped on a failed #assert:equals:, I say how its two sides differ.
"
Class {
	#name : 'StliveInequalityCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'accessing' }
StliveInequalityCommand class >> op [

	^ 'tests.inequality'
]

{ #category : 'executing' }
StliveInequalityCommand >> execute [

	^ StliveInequality jsonAt: (StliveRuns current sessionAt: (self at: 'session')) stop
]
