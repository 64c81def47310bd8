"
I am one client. My first line must carry the token, or I close. After that each line is a request, {id, request: {op, ...}}, answered by {id, result} or {id, error}, in the order in which they finish. Events are {event: {event, ...}}.

Lines wait in an outbox, so a client that stops reading holds up nobody; past a limit I drop it.
"
Class {
	#name : 'StliveConnection',
	#superclass : 'Object',
	#instVars : [
		'server',
		'channel',
		'outbox',
		'queued',
		'ready',
		'trusted',
		'closed',
		'events',
		'running'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'instance creation' }
StliveConnection class >> on: aChannel in: aServer [

	^ self new setChannel: aChannel server: aServer
]

{ #category : 'lifecycle' }
StliveConnection >> close [
	"The writer sends what is left, then closes the channel."

	closed ifTrue: [ ^ self ].
	closed := true.
	ready signal.
	server fork: [ server connectionClosed: self ] named: 'farewell'
]

{ #category : 'lifecycle' }
StliveConnection >> closeChannel [

	channel close
]

{ #category : 'accessing' }
StliveConnection >> commandNumbered: anId [

	^ server critical: [ running at: anId ifAbsent: [ nil ] ]
]

{ #category : 'private' }
StliveConnection >> execute: aRequest numbered: anId [

	| command work |
	command := (server commandFor: (aRequest at: 'op' ifAbsent: [ nil ])) on: aRequest from: self.
	server critical: [ running at: anId put: command ].
	work := [ command execute ].
	server servicesDo: [ :each | work := each wrapCommand: work ].
	^ work ensure: [
		  server critical: [ running removeKey: anId ifAbsent: [  ] ].
		  server servicesDo: [ :each | each commandFinished ] ]
]

{ #category : 'private' }
StliveConnection >> giveUpOn: anId [
	"Not even an error could be answered, so this uses as little of the library as it can."

	self sendLine: '{"id":' , anId printString , ',"error":{"code":"internal_error","message":"The image''s server cannot answer. '
		, 'If a library method was changed, take that back, or run `stlive image restart --discard`."}}'
]

{ #category : 'reading' }
StliveConnection >> greet: aLine [

	| greeting |
	aLine ifNil: [ ^ false ].
	greeting := aLine == #tooLong ifFalse: [ self objectFrom: aLine ].
	trusted := greeting notNil and: [ server accepts: (greeting at: 'token' ifAbsent: [ nil ]) ].
	trusted ifFalse: [
		self refuse: nil code: 'unauthorized' message: 'The first line must hold the token from the instance''s port file.' ].
	^ trusted
]

{ #category : 'accessing' }
StliveConnection >> isClosed [

	^ closed
]

{ #category : 'testing' }
StliveConnection >> isTrusted [

	^ trusted
]

{ #category : 'serving' }
StliveConnection >> jsonFor: anError [

	| context |
	(anError isKindOf: StliveError) ifTrue: [ ^ anError asJson ].
	(StliveHost current isFullDisk: anError) ifTrue: [
		^ { 'code' -> 'write_failed'. 'message' -> StliveHost current adviceOnFullDisk } asDictionary ].
	server log: anError description.
	context := anError signalerContext.
	12 timesRepeat: [
		context ifNotNil: [
			server log: '  ' , context compiledCode method methodClass name , '>>' , context compiledCode method selector.
			context := context sender ] ].
	^ {
		  'code' -> 'internal_error'.
		  'message' -> ('The image''s server failed: ' , anError description , '. ' , ((StliveOrigins current culpritOf: anError)
				    ifNil: [ 'The instance''s log has the stack.' ]
				    ifNotNil: [ :name | 'It calls your method ' , name , ': mend or remove that.' ])) } asDictionary
]

{ #category : 'limits' }
StliveConnection >> lineLimit [

	^ trusted ifTrue: [ 64 * 1024 * 1024 ] ifFalse: [ 1024 ]
]

{ #category : 'reading' }
StliveConnection >> objectFrom: aLine [

	| object |
	object := [ StliveHost current decode: aLine ] on: Error do: [ nil ].
	^ object isDictionary ifTrue: [ object ]
]

{ #category : 'limits' }
StliveConnection >> outboxLimit [

	^ 64 * 1024 * 1024
]

{ #category : 'reading' }
StliveConnection >> readLines [

	| line |
	(self greet: (channel nextLineUpTo: self lineLimit)) ifFalse: [ ^ self ].
	[ (line := channel nextLineUpTo: self lineLimit) isNil ] whileFalse: [
		line == #tooLong ifTrue: [
			^ self refuse: nil code: 'too_large' message: 'A request may be 64 MiB long at most.' ].
		self receive: (self objectFrom: line) ]
]

{ #category : 'private' }
StliveConnection >> receive: aMessage [

	| id request |
	id := aMessage ifNotNil: [ aMessage at: 'id' ifAbsent: [ nil ] ].
	request := aMessage ifNotNil: [ aMessage at: 'request' ifAbsent: [ nil ] ].
	(id isInteger and: [ request isDictionary ]) ifFalse: [
		^ self refuse: (id isInteger ifTrue: [ id ]) code: 'bad_request' message: 'A request is a JSON object with an id and a request, nested 200 deep at most.' ].
	(request at: 'op' ifAbsent: [ nil ]) = 'ping' ifTrue: [ ^ self sendLine: '{"id":' , id printString , '}' ].
	server fork: [ [ self serve: request numbered: id ] ifCurtailed: [ self giveUpOn: id ] ] named: 'request'
]

{ #category : 'serving' }
StliveConnection >> refuse: anId code: aCode message: aString [

	self sendLine: (StliveHost current encode: {
				 'id' -> anId.
				 'error' -> { 'code' -> aCode. 'message' -> aString } asDictionary } asDictionary)
]

{ #category : 'writing' }
StliveConnection >> sendEvent: anEvent with: aBlock [
	"Like a broadcast, to this client alone."

	(self wants: anEvent) ifTrue: [ self sendLine: (server lineFor: anEvent with: aBlock value) ]
]

{ #category : 'writing' }
StliveConnection >> sendLine: aString [

	closed ifTrue: [ ^ self ].
	queued > self outboxLimit ifTrue: [ ^ self closeChannel; close ].
	server critical: [
		outbox add: aString.
		queued := queued + aString size ].
	ready signal
]

{ #category : 'serving' }
StliveConnection >> serve: aRequest numbered: anId [

	| line |
	line := [ StliveHost current encode: { 'id' -> anId. 'result' -> (self execute: aRequest numbered: anId) } asDictionary ]
		        on: Error
		        do: [ :error | StliveHost current encode: { 'id' -> anId. 'error' -> (self jsonFor: error) } asDictionary ].
	self sendLine: line
]

{ #category : 'accessing' }
StliveConnection >> server [

	^ server
]

{ #category : 'initialization' }
StliveConnection >> setChannel: aChannel server: aServer [

	channel := aChannel.
	server := aServer.
	outbox := OrderedCollection new.
	queued := 0.
	ready := Semaphore new.
	running := Dictionary new.
	events := #(  ).
	trusted := closed := false
]

{ #category : 'lifecycle' }
StliveConnection >> start [

	server fork: [ [ self writeLines ] ensure: [ self closeChannel ] ] named: 'writer' at: server socketPriority.
	server fork: [ [ self readLines ] ensure: [ self close ] ] named: 'reader' at: server socketPriority
]

{ #category : 'accessing' }
StliveConnection >> subscribeTo: someEvents [

	events := someEvents
]

{ #category : 'accessing' }
StliveConnection >> wants: anEvent [

	^ events includes: anEvent
]

{ #category : 'writing' }
StliveConnection >> writeLines [

	[ true ] whileTrue: [
		| line |
		ready wait.
		outbox ifEmpty: [ ^ self ].
		line := server critical: [
			        queued := queued - outbox first size.
			        outbox removeFirst ].
		channel write: line , String lf ]
]
