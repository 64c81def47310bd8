"
I take an API key for an agent that is about to run, and answer the number by which it asks for it.
"
Class {
	#name : 'StliveOfferKeyCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'accessing' }
StliveOfferKeyCommand class >> op [

	^ 'agent.key'
]

{ #category : 'executing' }
StliveOfferKeyCommand >> execute [

	^ StliveAgentKeys current offer: (self at: 'key')
]
