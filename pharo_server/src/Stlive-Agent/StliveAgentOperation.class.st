"
I give a task to a new agent, or to the last one, and answer that agent.
"
Class {
	#name : 'StliveAgentOperation',
	#superclass : 'StliveOperation',
	#instVars : [
		'agent'
	],
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'accessing' }
StliveAgentOperation class >> kind [

	^ 'agent'
]

{ #category : 'testing' }
StliveAgentOperation >> isFailure: anAgent [

	^ anAgent status ~~ #answered
]

{ #category : 'private' }
StliveAgentOperation >> lastAgent [

	| last |
	last := StliveAgent last ifNil: [ StliveError code: 'not_found' message: 'No agent has run in this image, so there is nothing to continue.' ].
	StliveRuns current active do: [ :each |
		((each operation isKindOf: self class) and: [ each root isEnded not and: [ last status == #running ] ]) ifTrue: [
			StliveError code: 'busy' message: 'An agent is still at work in ' , each id , '. Resume or terminate that session first.' ] ].
	^ last
]

{ #category : 'private' }
StliveAgentOperation >> newAgent [
	"It would start with the model of whichever client has one, which may not go with my URL."

	| new |
	new := StliveAgent new.
	new endpoint model: StliveChatEndpoint defaultModel.
	^ new
]

{ #category : 'running' }
StliveAgentOperation >> prepare [

	agent := (self at: 'resume') == true ifTrue: [ self lastAgent ] ifFalse: [ self newAgent ].
	agent stepLimit: (self at: 'steps').
	agent endpoint url: (self at: 'url').
	(self at: 'model') ifNotNil: [ :name | agent endpoint model: name ]
]

{ #category : 'accessing' }
StliveAgentOperation >> title [

	^ 'agent'
]

{ #category : 'running' }
StliveAgentOperation >> value [

	^ agent ask: (self at: 'task')
]
