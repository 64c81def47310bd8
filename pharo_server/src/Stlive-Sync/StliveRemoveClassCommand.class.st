"
I remove a class or trait.
"
Class {
	#name : 'StliveRemoveClassCommand',
	#superclass : 'StliveEditCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveRemoveClassCommand class >> op [

	^ 'class.remove'
]

{ #category : 'executing' }
StliveRemoveClassCommand >> edit [

	(StliveDefinition keyed: self behavior name asString) remove.
	^ nil
]
