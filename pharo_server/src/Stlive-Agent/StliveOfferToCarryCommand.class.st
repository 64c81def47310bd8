"
I am a client's offer to carry requests to a model, with what its user has configured. StliveCarriers keeps me while the client stays.
"
Class {
	#name : 'StliveOfferToCarryCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'accessing' }
StliveOfferToCarryCommand class >> op [

	^ 'agent.carry'
]

{ #category : 'accessing' }
StliveOfferToCarryCommand >> connection [

	^ connection
]

{ #category : 'executing' }
StliveOfferToCarryCommand >> execute [

	(self at: 'urls_with_key') isArray ifFalse: [ StliveError code: 'bad_request' message: 'The URLs must be a list.' ].
	StliveCarriers current add: self.
	^ nil
]

{ #category : 'testing' }
StliveOfferToCarryCommand >> hasKeyFor: aUrl [

	^ (self at: 'urls_with_key') includes: aUrl
]

{ #category : 'testing' }
StliveOfferToCarryCommand >> isConfigured [

	^ self url notNil or: [ self model notNil or: [ (self at: 'urls_with_key') notEmpty ] ]
]

{ #category : 'accessing' }
StliveOfferToCarryCommand >> model [

	^ self optional: 'model'
]

{ #category : 'accessing' }
StliveOfferToCarryCommand >> url [

	^ self optional: 'url'
]
