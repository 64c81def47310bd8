"
I interrupt another request of the same client, which then answers with what it has.
"
Class {
	#name : 'StliveInterruptCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveInterruptCommand class >> op [

	^ 'interrupt'
]

{ #category : 'executing' }
StliveInterruptCommand >> execute [

	(connection commandNumbered: (self at: 'request')) ifNotNil: [ :command | command interrupt ].
	^ nil
]
