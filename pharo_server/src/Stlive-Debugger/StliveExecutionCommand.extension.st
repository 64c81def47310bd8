Extension { #name : 'StliveExecutionCommand' }

{ #category : '*Stlive-Debugger' }
StliveExecutionCommand >> namedFrame [

	| frame |
	frame := StliveHandles current at: (self at: 'frame') kindOf: StliveFrame.
	self refuseInThePast: frame session.
	^ frame
]

{ #category : '*Stlive-Debugger' }
StliveExecutionCommand >> refuseInThePast: aSession [

	aSession past ifNotNil: [ StliveError code: 'in_the_past' message: aSession id , ' is in the past. Go forward to the present first.' ]
]

{ #category : '*Stlive-Debugger' }
StliveExecutionCommand >> travel: aSession by: aSymbol [

	^ self travel: aSession with: [ :each | each perform: aSymbol ]
]

{ #category : '*Stlive-Debugger' }
StliveExecutionCommand >> travel: aSession with: aBlock [
	"Nothing runs, so nothing is made ready for that."

	travel := StliveTravel of: aSession.
	aBlock value: travel.
	^ { 'mode' -> self mode. 'session' -> aSession asJson } asDictionary
]

{ #category : '*Stlive-Debugger' }
StliveExecutionCommand >> valueOf: aSource in: aFrame [

	| script |
	script := StliveScript source: aSource in: aFrame context.
	^ StliveGuard
		  value: [ StliveProcessVariables of: aFrame stop process shareDuring: [ script value ] ]
		  within: 10000
		  ifFailed: [ :failure | StliveError code: 'failed' message: 'The value could not be computed: ' , failure ]
		  ifStuck: [ StliveError code: 'timeout' message: 'The value was not computed within 10 seconds.' ]
]
