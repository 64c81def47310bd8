Extension { #name : 'Deprecation' }

{ #category : '*SUnit' }
Deprecation >> sunitAnnounce: aTestCase toResult: aResult [
	"A test may use what is deprecated."

	self pass
]
