"
I choose the events that a client gets.
"
Class {
	#name : 'StliveSubscribeCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveSubscribeCommand class >> op [

	^ 'subscribe'
]

{ #category : 'executing' }
StliveSubscribeCommand >> execute [

	(self at: 'events') isArray ifFalse: [ StliveError code: 'bad_request' message: 'The events must be a list of names.' ].
	connection subscribeTo: (self at: 'events').
	^ nil
]
