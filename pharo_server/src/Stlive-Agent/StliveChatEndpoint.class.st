"
I ask an OpenAI-compatible API for a chat completion, and ask again after trouble that may pass.

A connected client carries each request, and has the key: see StliveCarriers. I start with that client's URL and model.
"
Class {
	#name : 'StliveChatEndpoint',
	#superclass : 'Object',
	#instVars : [
		'url',
		'model',
		'attempts'
	],
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'accessing' }
StliveChatEndpoint class >> defaultModel [

	^ 'openrouter/auto'
]

{ #category : 'accessing' }
StliveChatEndpoint class >> openRouter [

	^ 'https://openrouter.ai/api/v1'
]

{ #category : 'accessing' }
StliveChatEndpoint >> attempts: aCount [

	attempts := aCount
]

{ #category : 'asking' }
StliveChatEndpoint >> complete: someMessages tools: someTools counting: aBlock [
	"Answer the reply's first choice. aBlock gets the tokens that were used."

	| body attempt |
	body := StliveHost current encode: { 'model' -> model. 'messages' -> someMessages. 'tools' -> someTools } asDictionary.
	attempt := 0.
	[ true ] whileTrue: [
		| reply |
		reply := StliveCarriers current post: body to: url.
		aBlock value: reply tokens.
		reply problem ifNil: [ ^ reply choice ].
		self waitAfter: reply attempt: (attempt := attempt + 1) ]
]

{ #category : 'private' }
StliveChatEndpoint >> fail: aText [

	^ StliveError code: 'agent_failed' message: aText
]

{ #category : 'initialization' }
StliveChatEndpoint >> initialize [

	| offer |
	super initialize.
	offer := StliveCarriers current offers detect: [ :each | each isConfigured ] ifNone: [ nil ].
	url := (offer ifNotNil: [ offer url ]) ifNil: [ self class openRouter ].
	model := (offer ifNotNil: [ offer model ]) ifNil: [ self class defaultModel ].
	attempts := 6
]

{ #category : 'accessing' }
StliveChatEndpoint >> model [

	^ model
]

{ #category : 'accessing' }
StliveChatEndpoint >> model: aName [

	model := aName
]

{ #category : 'accessing' }
StliveChatEndpoint >> url: aBaseUrl [

	url := (aBaseUrl endsWith: '/') ifTrue: [ aBaseUrl allButLast ] ifFalse: [ aBaseUrl ]
]

{ #category : 'private' }
StliveChatEndpoint >> waitAfter: aReply attempt: aCount [

	| problem seconds |
	problem := aReply problem.
	aReply mayPass ifFalse: [ self fail: problem , aReply advice ].
	aCount >= attempts ifTrue: [ self fail: problem , ' Gave up after ' , aCount printString , ' attempts.' ].
	seconds := aReply retryAfter ifNil: [ (2 raisedTo: aCount) / 4 min: 30 ].
	seconds > 300 ifTrue: [ self fail: problem , ' It asks to wait ' , seconds printString , ' seconds. Continue then.' ].
	Transcript show: problem , ' Trying again.'; cr.
	(Delay forMilliseconds: (seconds * 1000) rounded) wait
]
