Extension { #name : 'Object' }

{ #category : '*System-Console' }
Object >> crTrace [

	self crTrace: self
]

{ #category : '*System-Console' }
Object >> crTrace: anObject [

	Transcript cr; show: anObject
]

{ #category : '*System-Console' }
Object >> trace [

	self trace: self
]

{ #category : '*System-Console' }
Object >> trace: anObject [

	Transcript show: anObject
]

{ #category : '*System-Console' }
Object >> traceCr [

	self traceCr: self
]

{ #category : '*System-Console' }
Object >> traceCr: anObject [

	Transcript show: anObject; cr
]
