Extension { #name : 'BlockClosure' }

{ #category : '*Chronology' }
BlockClosure >> timeToRun [

	| start |
	start := Time microsecondClockValue.
	self value.
	^ Duration microSeconds: Time microsecondClockValue - start
]
