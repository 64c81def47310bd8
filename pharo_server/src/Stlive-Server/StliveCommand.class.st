"
I am one request. A subclass names its #op on the class side and answers plain JSON data from #execute, or signals a StliveError.

I run above every user process, so user code never runs in me: that goes through a StliveRun or a StliveGuard.
"
Class {
	#name : 'StliveCommand',
	#superclass : 'Object',
	#instVars : [
		'request',
		'connection'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'instance creation' }
StliveCommand class >> on: aDictionary from: aConnection [

	^ self new setRequest: aDictionary connection: aConnection
]

{ #category : 'accessing' }
StliveCommand class >> op [

	^ nil
]

{ #category : 'accessing' }
StliveCommand class >> standIn [
	"The command that serves in my place while my feature is off. With nil, the request is refused."

	^ nil
]

{ #category : 'arguments' }
StliveCommand >> at: aKey [

	^ self at: aKey ifNil: [
		  StliveError code: 'bad_request' message: 'The request ' , self class op , ' needs ' , aKey , '.' ]
]

{ #category : 'arguments' }
StliveCommand >> at: aKey ifNil: aBlock [

	^ (self optional: aKey) ifNil: aBlock
]

{ #category : 'executing' }
StliveCommand >> execute [

	^ self subclassResponsibility
]

{ #category : 'arguments' }
StliveCommand >> flag: aKey [

	^ (self optional: aKey) == true
]

{ #category : 'executing' }
StliveCommand >> interrupt [
	"The client no longer wants to wait."
]

{ #category : 'arguments' }
StliveCommand >> optional: aKey [

	^ request at: aKey ifAbsent: [ nil ]
]

{ #category : 'accessing' }
StliveCommand >> server [

	^ connection server
]

{ #category : 'initialization' }
StliveCommand >> setRequest: aDictionary connection: aConnection [

	request := aDictionary.
	connection := aConnection
]
