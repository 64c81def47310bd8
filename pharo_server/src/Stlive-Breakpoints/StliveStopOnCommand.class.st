"
I choose the exceptions that stop the owner's runs: kinds of unhandled ones, and classes that stop as soon as they are signalled. I answer the names that are no exception class.
"
Class {
	#name : 'StliveStopOnCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'accessing' }
StliveStopOnCommand class >> op [

	^ 'stop_on'
]

{ #category : 'executing' }
StliveStopOnCommand >> execute [

	(StliveRuns current ownerOf: connection) stopOn: (self at: 'reasons') signalled: (self optional: 'signalled').
	StliveBreakpoints current install.
	^ (self at: 'signalled' ifNil: [ #(  ) ]) reject: [ :name |
		  | class |
		  class := Smalltalk globals at: name asSymbol ifAbsent: [ nil ].
		  class isBehavior and: [ class includesBehavior: Exception ] ]
]
