"
I hand each request for a model to a connected client, which adds the API key and speaks TLS. So no key is ever in this image.
A client decides for itself where its keys may go. What it tells me only helps me to choose among several.
"
Class {
	#name : 'StliveCarriers',
	#superclass : 'StliveService',
	#instVars : [
		'offers',
		'errands',
		'last'
	],
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'offers' }
StliveCarriers >> add: anOffer [
	"It replaces its client's earlier one."

	server critical: [ offers := (offers reject: [ :each | each connection == anOffer connection ]) copyWith: anOffer ]
]

{ #category : 'events' }
StliveCarriers >> connectionClosed: aConnection [

	server critical: [
		offers := offers reject: [ :each | each connection == aConnection ].
		errands values do: [ :each |
			each connection == aConnection ifTrue: [
				each settle: (StliveChatReply failure: 'The client that carried the request has left.' mayPass: true) ] ] ]
]

{ #category : 'carrying' }
StliveCarriers >> deliver: aReply for: aNumber [

	server critical: [ errands at: aNumber ifPresent: [ :errand | errand settle: aReply ] ]
]

{ #category : 'initialization' }
StliveCarriers >> initialize [

	super initialize.
	offers := #(  ).
	errands := Dictionary new.
	last := 0
]

{ #category : 'offers' }
StliveCarriers >> offers [
	"First that of the client which waits for this process's run. Then the oldest, which is the likeliest to stay."

	| run open |
	run := StliveCurrentRun value.
	^ server critical: [
		  open := offers reject: [ :each | each connection isClosed ].
		  (open select: [ :each | each connection waitsFor: run ]) , (open reject: [ :each | each connection waitsFor: run ]) ]
]

{ #category : 'carrying' }
StliveCarriers >> post: aBody to: aUrl [
	"Answer a StliveChatReply."

	| open connection errand number |
	open := self offers.
	open ifEmpty: [
		^ StliveChatReply
			  failure: 'No client is connected to carry the request to the model. Keep an editor or `stlive watch` open, or ask without a fork.'
			  mayPass: false ].
	connection := (open detect: [ :each | each hasKeyFor: aUrl ] ifNone: [ open first ]) connection.
	errand := StliveErrand for: connection.
	number := server critical: [
		          errands at: (last := last + 1) put: errand.
		          last ].
	^ [
	  connection isClosed ifTrue: [ self connectionClosed: connection ].
	  server privileged: [
		  connection sendLine: (server lineFor: 'model_request' with: { 'number' -> number. 'url' -> aUrl. 'body' -> aBody }) ].
	  errand awaitReply ] ensure: [ server critical: [ errands removeKey: number ] ]
]
