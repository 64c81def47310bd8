"
I hold the API keys that clients lend, each for one run. A key arrives apart from the run's request, which is kept for reruns. While a key is in use the image is not saved, since the snapshot would hold it.
"
Class {
	#name : 'StliveAgentKeys',
	#superclass : 'StliveService',
	#instVars : [
		'last',
		'offered',
		'lent'
	],
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'events' }
StliveAgentKeys >> aboutToSave [

	offered := Dictionary new.
	lent keysAndValuesDo: [ :run :key |
		key ifNotEmpty: [
			StliveError
				code: 'busy'
				message: 'The agent of ' , run id , ' is using an API key, which a snapshot would hold. Wait for it, or terminate that session.' ] ]
]

{ #category : 'initialization' }
StliveAgentKeys >> initialize [

	super initialize.
	last := 0.
	offered := Dictionary new.
	lent := IdentityDictionary new
]

{ #category : 'accessing' }
StliveAgentKeys >> keyOf: aRun ifAbsent: aBlock [

	^ (server critical: [ lent at: aRun ifAbsent: [ nil ] ]) ifNil: aBlock
]

{ #category : 'accessing' }
StliveAgentKeys >> lend: aNumber to: aRun during: aBlock [

	server critical: [ (offered removeKey: aNumber ifAbsent: [ nil ]) ifNotNil: [ :key | lent at: aRun put: key ] ].
	^ aBlock ensure: [ server critical: [ lent removeKey: aRun ifAbsent: [  ] ] ]
]

{ #category : 'accessing' }
StliveAgentKeys >> offer: aKey [

	^ server critical: [
		  offered at: (last := last + 1) put: aKey.
		  last ]
]
