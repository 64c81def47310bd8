"
I give a run of tests a StliveCoverage, if its request asks for one.
"
Class {
	#name : 'StliveCoverages',
	#superclass : 'StliveService',
	#category : 'Stlive-Coverage',
	#package : 'Stlive-Coverage'
}

{ #category : 'events' }
StliveCoverages >> testObserverFor: aRequest [

	^ (aRequest at: 'coverage' ifAbsent: [ nil ]) ifNotNil: [ :wanted |
		  (server features named: 'coverage') require.
		  StliveCoverage for: wanted ]
]
