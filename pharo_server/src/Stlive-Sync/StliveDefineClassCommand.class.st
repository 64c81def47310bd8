"
I create a class, or change one in place.
"
Class {
	#name : 'StliveDefineClassCommand',
	#superclass : 'StliveEditCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveDefineClassCommand class >> op [

	^ 'class.define'
]

{ #category : 'executing' }
StliveDefineClassCommand >> edit [

	| shape |
	shape := StliveShape fields: (self at: 'shape').
	shape install.
	(self optional: 'comment') ifNotNil: [ :comment |
		(StliveDefinition classNamed: shape className) comment: (comment withLineEndings: String cr) ].
	^ nil
]
