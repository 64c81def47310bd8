"
I remove a method.
"
Class {
	#name : 'StliveRemoveMethodCommand',
	#superclass : 'StliveEditCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveRemoveMethodCommand class >> op [

	^ 'method.remove'
]

{ #category : 'executing' }
StliveRemoveMethodCommand >> edit [

	| definition |
	definition := StliveDefinition keyed: (StliveMethodDefinition keyOf: (self at: 'selector') in: self behavior).
	definition method ifNil: [
		StliveError code: 'not_found' message: 'The image has no method ' , definition key , '. It may be inherited, or on the other side.' ].
	definition remove.
	^ nil
]
