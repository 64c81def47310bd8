Extension { #name : 'StliveHost' }

{ #category : '*Stlive-Runs' }
StliveHost >> isSystemProcess: aProcess [
	"Whether the runtime cannot do without aProcess, though it may be running the user's code."

	^ false
]

{ #category : '*Stlive-Runs' }
StliveHost >> sendUnhandledErrorsTo: aHandler [
	"From now on, whatever no handler takes in any process goes, in that process, to aHandler: errors and halts to #handleError:, warnings to #handleWarning:. When the handler returns, the signal returns."

	^ self subclassResponsibility
]
