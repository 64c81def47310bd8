"
I stop one run, once, at the first statement of its operation.
"
Class {
	#name : 'StliveEntryBreakpoint',
	#superclass : 'StliveStatementBreakpoint',
	#instVars : [
		'run',
		'method'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'instance creation' }
StliveEntryBreakpoint class >> for: aRun [

	^ (self new setSpec: Dictionary new id: 0 owner: aRun owner) setRun: aRun
]

{ #category : 'hitting' }
StliveEntryBreakpoint >> appliesTo: aRunOrNil in: aContext [

	^ aRunOrNil == run and: [ hits = 0 ]
]

{ #category : 'testing' }
StliveEntryBreakpoint >> isSpent [

	^ hits > 0 or: [ run isOver ]
]

{ #category : 'placing' }
StliveEntryBreakpoint >> probeIn: aScript [

	^ (method isDoIt and: [ aScript == run operation entryMethod ]) ifTrue: [ probe ]
]

{ #category : 'accessing' }
StliveEntryBreakpoint >> reason [

	^ 'entry'
]

{ #category : 'placing' }
StliveEntryBreakpoint >> resolve [

	^ method isDoIt ifTrue: [ #(  ) ] ifFalse: [ { method methodClass lookupSelector: method selector } copyWithout: nil ]
]

{ #category : 'initialization' }
StliveEntryBreakpoint >> setRun: aRun [

	run := aRun.
	method := aRun operation entryMethod.
	self placeAt: nil in: method
]
