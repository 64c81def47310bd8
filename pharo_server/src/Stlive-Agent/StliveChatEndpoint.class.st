"
I ask an OpenAI-compatible API for a chat completion, and ask again after trouble that may pass.

I never hold the key. It is the one that the shell has lent for this run, or else the environment's: STLIVE_AGENT_KEY or, for OpenRouter alone, OPENROUTER_API_KEY.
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
		reply := self post: body.
		aBlock value: reply tokens.
		reply problem ifNil: [ ^ reply choice ].
		self waitAfter: reply attempt: (attempt := attempt + 1) ]
]

{ #category : 'private' }
StliveChatEndpoint >> fail: aText [

	^ StliveError code: 'agent_failed' message: aText
]

{ #category : 'private' }
StliveChatEndpoint >> headers [

	| key |
	key := self key ifNil: [
		       url = self class openRouter ifTrue: [ self fail: 'OpenRouter needs a key. Set OPENROUTER_API_KEY.' ].
		       ^ Dictionary new ].
	^ { 'Authorization' -> ('Bearer ' , key) } asDictionary
]

{ #category : 'initialization' }
StliveChatEndpoint >> initialize [

	super initialize.
	url := (StliveHost current environmentAt: 'STLIVE_AGENT_URL') ifNil: [ self class openRouter ].
	model := (StliveHost current environmentAt: 'STLIVE_AGENT_MODEL') ifNil: [ 'openrouter/auto' ].
	attempts := 6
]

{ #category : 'private' }
StliveChatEndpoint >> key [

	| key |
	key := StliveAgentKeys current keyOf: StliveCurrentRun value ifAbsent: [
		       (StliveHost current environmentAt: 'STLIVE_AGENT_KEY') ifNil: [
			       url = self class openRouter ifTrue: [ StliveHost current environmentAt: 'OPENROUTER_API_KEY' ] ] ].
	^ key isEmptyOrNil ifFalse: [ key ]
]

{ #category : 'accessing' }
StliveChatEndpoint >> model [

	^ model
]

{ #category : 'accessing' }
StliveChatEndpoint >> model: aName [

	model := aName
]

{ #category : 'private' }
StliveChatEndpoint >> post: aBody [

	| headers |
	headers := self headers.
	^ [ StliveChatReply from: (StliveHost current postJson: aBody to: url , '/chat/completions' headers: headers within: 300) ]
		  on: Error
		  do: [ :error | StliveChatReply unreachable: url , ' does not answer (' , error description , ')' ]
]

{ #category : 'accessing' }
StliveChatEndpoint >> url: aBaseUrl [

	url := (aBaseUrl endsWith: '/') ifTrue: [ aBaseUrl allButLast ] ifFalse: [ aBaseUrl ]
]

{ #category : 'private' }
StliveChatEndpoint >> waitAfter: aReply attempt: aCount [

	| problem seconds |
	problem := self key ifNil: [ aReply problem ] ifNotNil: [ :key | aReply problem copyReplaceAll: key with: '<key>' ].
	aReply mayPass ifFalse: [ self fail: problem , aReply advice ].
	aCount >= attempts ifTrue: [ self fail: problem , ' Gave up after ' , aCount printString , ' attempts.' ].
	seconds := aReply retryAfter ifNil: [ (2 raisedTo: aCount) / 4 min: 30 ].
	seconds > 300 ifTrue: [ self fail: problem , ' It asks to wait ' , seconds printString , ' seconds. Continue then.' ].
	Transcript show: problem , ' Trying again.'; cr.
	(Delay forMilliseconds: (seconds * 1000) rounded) wait
]
