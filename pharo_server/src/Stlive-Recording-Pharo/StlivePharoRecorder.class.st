"
On Pharo a frame's temporaries end with it, so I copy them into its activation as they are assigned.
"
Class {
	#name : 'StlivePharoRecorder',
	#superclass : 'StliveRecorder',
	#category : 'Stlive-Recording-Pharo',
	#package : 'Stlive-Recording-Pharo'
}

{ #category : 'private' }
StlivePharoRecorder >> adopt: aContext at: aSite [

	| new |
	new := super adopt: aContext at: aSite.
	1 to: (new basicSize min: aContext size) do: [ :index | new at: index put: (aContext tempAt: index) ].
	^ new
]

{ #category : 'reporting calls' }
StlivePharoRecorder >> assign: aSite in: aContext value: aValue [

	| activation |
	activation := latest.
	latestContext == aContext ifFalse: [ activation := (self activationOf: aContext at: aSite) ifNil: [ ^ self ] ].
	activation assign: aSite value: aValue
]

{ #category : 'reporting calls' }
StlivePharoRecorder >> enter: aSite in: aContext on: aReceiver copying: aCount [

	(self enter: aSite in: aContext on: aReceiver) ifNotNil: [ :new |
		1 to: aCount do: [ :index | new at: index put: (aContext tempAt: index) ] ]
]

{ #category : 'reporting calls' }
StlivePharoRecorder >> enter: aSite in: aContext on: aReceiver with: first [

	(self enter: aSite in: aContext on: aReceiver) ifNotNil: [ :new | new at: 1 put: first ]
]

{ #category : 'reporting calls' }
StlivePharoRecorder >> enter: aSite in: aContext on: aReceiver with: first with: second [

	(self enter: aSite in: aContext on: aReceiver) ifNotNil: [ :new | new at: 1 put: first; at: 2 put: second ]
]

{ #category : 'reporting calls' }
StlivePharoRecorder >> enter: aSite in: aContext on: aReceiver with: first with: second with: third [

	(self enter: aSite in: aContext on: aReceiver) ifNotNil: [ :new | new at: 1 put: first; at: 2 put: second; at: 3 put: third ]
]
