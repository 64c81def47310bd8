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

	connection subscribeTo: (self at: 'events').
	^ nil
]
