"
I list all that the server names and this Pharo lacks or deprecates, and say which build it is.
"
Class {
	#name : 'StliveNeedsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'accessing' }
StliveNeedsCommand class >> op [

	^ 'server.needs'
]

{ #category : 'executing' }
StliveNeedsCommand >> execute [

	| needs |
	needs := StlivePharoNeeds ofServer.
	needs checkNames; checkReceivers; checkDeprecations.
	^ {
		  'build' -> (self textOf: [ SystemVersion current imageVersionString ]).
		  'vm' -> (self textOf: [ Smalltalk vm version lines first ]).
		  'classes' -> needs globals size.
		  'messages' -> needs selectors size.
		  'unmet' -> needs unmet asArray } asDictionary
]

{ #category : 'private' }
StliveNeedsCommand >> textOf: aBlock [

	^ aBlock on: Error do: [ 'unknown' ]
]
