"
I let a language model work in this image. It has one tool, send, which evaluates Smalltalk; I go on asking it until it answers without a send, or the steps run out.

	agent := StliveAgent new.
	agent endpoint model: 'openrouter/auto'.
	[ agent ask: 'Why does Cart>>total fail?' ] fork.
	agent messages.  agent stepLimit: 50.  agent tell: 'Run the tests too.'

I read my settings at each step, so they can be changed while I run. `StliveAgent last` is the one that was asked last.
"
Class {
	#name : 'StliveAgent',
	#superclass : 'Object',
	#instVars : [
		'endpoint',
		'messages',
		'inbox',
		'stepLimit',
		'steps',
		'tokens',
		'status',
		'answer',
		'sendTool'
	],
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'accessing' }
StliveAgent class >> last [

	^ StliveStore data at: 'agent' ifAbsent: [ nil ]
]

{ #category : 'accessing' }
StliveAgent >> answer [
	"The model's last words or, if I failed, the cause."

	^ answer
]

{ #category : 'converting' }
StliveAgent >> asJson [

	^ { 'status' -> status asString.
	  'answer' -> answer.
	  'steps' -> steps.
	  'tokens' -> tokens.
	  'model' -> endpoint model } asDictionary
]

{ #category : 'running' }
StliveAgent >> ask: aTask [
	"Each task has the whole step limit, and knows the conversation so far."

	StliveStore at: 'agent' put: self.
	self tell: aTask.
	steps := 0.
	answer := nil.
	status := #running.
	[
	[ [ status == #running ] whileTrue: [ self step ] ]
		on: StliveError
		do: [ :error | self finish: #failed with: error messageText ] ] ifCurtailed: [ status := #interrupted ]
]

{ #category : 'private' }
StliveAgent >> brief: aText [

	| line |
	line := ' ' join: (aText first: (aText size min: 400)) substrings.
	^ line size > 200 ifTrue: [ (line first: 197) , '...' ] ifFalse: [ line ]
]

{ #category : 'private' }
StliveAgent >> conclude: aReply endingWith: aReason [

	| text |
	aReply removeKey: 'tool_calls' ifAbsent: [  ].
	text := aReply at: 'content' ifAbsent: [ nil ].
	text isString ifFalse: [ text := aReply at: 'content' put: '' ].
	messages add: aReply.
	aReason = 'content_filter' ifTrue: [ ^ self finish: #failed with: 'The provider''s content filter stopped the reply.' ].
	inbox ifEmpty: [ self finish: (aReason = 'length' ifTrue: [ #cut_off ] ifFalse: [ #answered ]) with: text ]
]

{ #category : 'accessing' }
StliveAgent >> endpoint [

	^ endpoint
]

{ #category : 'private' }
StliveAgent >> finish: aStatus with: aText [

	answer := aText.
	status := aStatus
]

{ #category : 'private' }
StliveAgent >> follow: aReply endingWith: aReason [
	"The reply goes back as it came, since a model may need its own reasoning. It is added together with its results, because the API refuses a call that has none."

	| calls results |
	calls := aReply at: 'tool_calls' ifAbsent: [ nil ].
	aReply at: 'role' put: 'assistant'.
	(calls isArray and: [ calls notEmpty ]) ifFalse: [ ^ self conclude: aReply endingWith: aReason ].
	calls := (1 to: calls size) asArray collect: [ :index |
		         StliveToolCall from: (calls at: index) idIfAbsent: 'call_' , messages size printString , '_' , index printString ].
	aReply at: 'tool_calls' put: (calls collect: [ :each | each asJson ]).
	results := calls collect: [ :each | (self message: (self resultOf: each) from: 'tool') at: 'tool_call_id' put: each id; yourself ].
	messages add: aReply; addAll: results
]

{ #category : 'initialization' }
StliveAgent >> initialize [

	super initialize.
	endpoint := StliveChatEndpoint new.
	sendTool := StliveSendTool new.
	messages := OrderedCollection with: (self message: self instructions from: 'system').
	inbox := OrderedCollection new.
	stepLimit := 20.
	steps := tokens := 0.
	status := #new
]

{ #category : 'accessing' }
StliveAgent >> instructions [

	^ 'You work inside a live Smalltalk image (' , StliveHost current version
	  , '), through one tool: send evaluates Pharo code and answers the value of its last statement. Assigning an undeclared name makes a variable that later sends can use. An exception comes back as a result. Results are cut short, so ask for the part that you need. Read code with (Cart >> #total) sourceCode and Cart selectors. Change it with Cart compile: ''total ^ 0'' classified: ''accessing''. Define a class with (Object << #Name slots: { #a }; package: ''Name'') install. Run tests with CartTest suite run. Check what you change. When you have finished, answer in plain words without a tool call.'
]

{ #category : 'private' }
StliveAgent >> message: aText from: aRole [

	^ { 'role' -> aRole. 'content' -> aText } asDictionary
]

{ #category : 'accessing' }
StliveAgent >> messages [
	"The conversation, as the API has it."

	^ messages
]

{ #category : 'printing' }
StliveAgent >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; nextPutAll: status asString; nextPutAll: ' at step '; print: steps.
	answer ifNotNil: [ aStream nextPutAll: ': '; nextPutAll: answer ].
	aStream nextPut: $)
]

{ #category : 'private' }
StliveAgent >> resultOf: aCall [

	| result |
	result := aCall problem ifNil: [ sendTool send: aCall code ] ifNotNil: [ :problem | { 'error' -> problem } asDictionary ].
	result := StliveHost current encode: result.
	Transcript show: '> ' , (self brief: (aCall code ifNil: [ '(malformed call)' ])); cr; show: '  ' , (self brief: result); cr.
	^ result
]

{ #category : 'accessing' }
StliveAgent >> sendTool [

	^ sendTool
]

{ #category : 'accessing' }
StliveAgent >> status [
	"#new, #running, #answered, #cut_off, #step_limit, #failed or #interrupted."

	^ status
]

{ #category : 'running' }
StliveAgent >> step [

	| choice |
	steps >= stepLimit ifTrue: [ ^ self finish: #step_limit with: nil ].
	[ inbox isEmpty ] whileFalse: [ messages add: (self message: inbox removeFirst from: 'user') ].
	choice := endpoint complete: messages asArray tools: { sendTool description } counting: [ :count | tokens := tokens + count ].
	steps := steps + 1.
	self follow: (choice at: 'message') endingWith: (choice at: 'finish_reason' ifAbsent: [ nil ])
]

{ #category : 'accessing' }
StliveAgent >> stepLimit: aCount [

	stepLimit := aCount
]

{ #category : 'running' }
StliveAgent >> tell: aText [
	"The model reads aText at its next step."

	inbox add: aText
]
