Extension { #name : 'StliveDriver' }

{ #category : '*Stlive-Runs' }
StliveDriver >> arriveAt: aStop [
	"The process is about to stop, whether or not aStop is mine."

	self subclassResponsibility
]

{ #category : '*Stlive-Runs' }
StliveDriver >> finish [
	"Give the process back. Answer my block traps, released, or nil."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Runs' }
StliveDriver >> interruptFor: aReason [
	"Sent from another process, while I am simulating: stop at the next instruction."

	self subclassResponsibility
]

{ #category : '*Stlive-Runs' }
StliveDriver >> isSimulating [

	^ self subclassResponsibility
]

{ #category : '*Stlive-Runs' }
StliveDriver >> noteCurtailed [
	"Another process has cut my simulation short, and the unwind blocks run natively."

	self subclassResponsibility
]
