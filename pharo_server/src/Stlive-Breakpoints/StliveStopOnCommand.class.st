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

	| owner specs |
	owner := StliveRuns current ownerOf: connection.
	owner stopOn: (self at: 'reasons').
	specs := (self at: 'signalled' ifNil: [ #(  ) ]) collect: [ :each | { 'exception' -> each } asDictionary ].
	^ ((StliveBreakpoints current set: specs in: 'signalled' of: owner) reject: [ :each | each isVerified ]) collect: [ :each | each at: 'exception' ]
]
