"
I am what came back for a chat request: a choice, or a problem. OpenRouter also reports errors with status 200, in the body or in the choice, and a model that is warming up may send no content at all.
"
Class {
	#name : 'StliveChatReply',
	#superclass : 'Object',
	#instVars : [
		'status',
		'body',
		'retryAfter',
		'problem',
		'isSpent'
	],
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'instance creation' }
StliveChatReply class >> failure: aText mayPass: aBoolean [

	^ self new setFailure: aText mayPass: aBoolean
]

{ #category : 'instance creation' }
StliveChatReply class >> from: aDictionary [
	"What the client that carried the request has delivered."

	(aDictionary at: 'kind') = 'none' ifTrue: [ ^ self failure: (aDictionary at: 'cause') mayPass: (aDictionary at: 'may_pass') ].
	^ self new setStatus: (aDictionary at: 'status') text: (aDictionary at: 'body') retryAfter: (aDictionary at: 'retry_after')
]

{ #category : 'accessing' }
StliveChatReply >> advice [

	(isSpent or: [ status = 402 ]) ifTrue: [ ^ ' Add credit, then continue.' ].
	status = 401 ifTrue: [ ^ ' Check the key.' ].
	^ status = 404 ifTrue: [ ' Check the URL and the model''s name.' ] ifFalse: [ '' ]
]

{ #category : 'private' }
StliveChatReply >> at: aKey in: anObject [

	^ anObject isDictionary ifTrue: [ anObject at: aKey ifAbsent: [ nil ] ]
]

{ #category : 'private' }
StliveChatReply >> brief: aText [

	^ ' ' join: (aText first: (aText size min: 300)) substrings
]

{ #category : 'accessing' }
StliveChatReply >> choice [

	| choices |
	choices := self at: 'choices' in: body.
	^ (choices isArray and: [ choices notEmpty ]) ifTrue: [ choices first ]
]

{ #category : 'private' }
StliveChatReply >> isUsable [

	| message reason |
	message := self at: 'message' in: self choice.
	reason := self at: 'finish_reason' in: self choice.
	(message isDictionary and: [ reason ~= 'error' ]) ifFalse: [ ^ false ].
	^ (#( 'length' 'content_filter' ) includes: reason) or: [
		  #( 'content' 'tool_calls' ) anySatisfy: [ :each |
			  | value |
			  value := self at: each in: message.
			  value isCollection and: [ value notEmpty ] ] ]
]

{ #category : 'testing' }
StliveChatReply >> mayPass [

	^ isSpent not and: [ status = 408 or: [ status = 429 or: [ status >= 500 ] ] ]
]

{ #category : 'private' }
StliveChatReply >> noteError: anError [

	| code text |
	code := self at: 'code' in: anError.
	status = 200 ifTrue: [ status := code isInteger ifTrue: [ code ] ifFalse: [ 502 ] ].
	isSpent := code = 'insufficient_quota'.
	text := (self at: 'message' in: anError) ifNil: [ anError ].
	problem := 'The endpoint answered ' , status printString , ': ' , (self brief: (text isString ifTrue: [ text ] ifFalse: [ text printString ])).
	(problem endsWith: '.') ifFalse: [ problem := problem , '.' ]
]

{ #category : 'accessing' }
StliveChatReply >> problem [

	^ problem
]

{ #category : 'accessing' }
StliveChatReply >> retryAfter [
	"In seconds, or nil."

	^ retryAfter
]

{ #category : 'private' }
StliveChatReply >> setFailure: aText mayPass: aBoolean [

	status := aBoolean ifTrue: [ 503 ] ifFalse: [ 400 ].
	body := Dictionary new.
	isSpent := false.
	problem := aText
]

{ #category : 'private' }
StliveChatReply >> setStatus: aStatus text: aText retryAfter: secondsOrNil [

	| error |
	status := aStatus.
	isSpent := false.
	retryAfter := secondsOrNil.
	body := [ StliveHost current decode: aText ] on: Error do: [ nil ].
	body isDictionary ifFalse: [ body := Dictionary new ].
	error := (self at: 'error' in: body) ifNil: [ self at: 'error' in: self choice ].
	(error notNil or: [ status ~= 200 ]) ifTrue: [ ^ self noteError: (error ifNil: [ aText ]) ].
	self isUsable ifTrue: [ ^ self ].
	status := 502.
	problem := 'The endpoint sent no message: ' , (self brief: aText)
]

{ #category : 'accessing' }
StliveChatReply >> tokens [

	| count |
	count := self at: 'total_tokens' in: (self at: 'usage' in: body).
	^ count isInteger ifTrue: [ count ] ifFalse: [ 0 ]
]
