"
I say how far the agent behind a reference has come.
"
Class {
	#name : 'StliveAgentStateCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'accessing' }
StliveAgentStateCommand class >> op [

	^ 'agent.state'
]

{ #category : 'executing' }
StliveAgentStateCommand >> execute [

	^ (StliveHandles current at: (self at: 'ref') kindOf: StliveView) object asJson
]
