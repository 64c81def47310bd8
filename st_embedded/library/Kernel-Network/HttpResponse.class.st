"
The answer to one HTTP or HTTPS request, whatever its status. Bodies are text in UTF-8, and redirects are not followed. Only the calling process waits.
"
Class {
	#name : 'HttpResponse',
	#superclass : 'Object',
	#instVars : [
		'status',
		'headers',
		'body'
	],
	#category : 'Kernel-Network',
	#package : 'Kernel-Network'
}

{ #category : 'private' }
HttpResponse class >> start: request signalling: aSemaphore [

	<primitive: 'Http.start'>
	^ self primitiveFailed
]

{ #category : 'requesting' }
HttpResponse class >> to: method url: url headers: aDictionary body: aStringOrNil timeout: seconds [
	"Signals NetworkError when no response comes."

	| done fields outcome |
	done := Semaphore new.
	fields := aDictionary associations asArray collect: [ :each | { each key. each value } ].
	outcome := self start: { method. url. fields. aStringOrNil. seconds asFloat } signalling: done.
	[ outcome first isNil ] whileTrue: [ done wait ].
	outcome first isString ifTrue: [ ^ NetworkError signal: outcome first ].
	^ self new setParts: outcome first
]

{ #category : 'accessing' }
HttpResponse >> body [

	^ body
]

{ #category : 'accessing' }
HttpResponse >> headerAt: name [
	"Nil if there is none."

	^ headers detect: [ :each | each first = name asLowercase ] ifFound: [ :each | each last ] ifNone: [ nil ]
]

{ #category : 'initialization' }
HttpResponse >> setParts: anArray [

	status := anArray first.
	headers := anArray second.
	body := anArray third
]

{ #category : 'accessing' }
HttpResponse >> status [

	^ status
]
