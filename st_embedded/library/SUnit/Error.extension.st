Extension { #name : 'Error' }

{ #category : '*SUnit' }
Error >> sunitAnnounce: aTestCase toResult: aResult [

	aResult addError: aTestCase
]
