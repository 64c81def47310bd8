"
I rename a class as the change log says, so that the instances in the snapshot stay its instances. If the snapshot or the files have seen to it, I do nothing.
"
Class {
	#name : 'StliveReplayRenameCommand',
	#superclass : 'StliveEditCommand',
	#category : 'Stlive-Recovery',
	#package : 'Stlive-Recovery'
}

{ #category : 'accessing' }
StliveReplayRenameCommand class >> op [

	^ 'recovery.rename'
]

{ #category : 'executing' }
StliveReplayRenameCommand >> edit [

	(StliveDefinition classNamed: (self at: 'new_name')) ifNil: [
		(StliveDefinition classNamed: (self at: 'class_name')) ifNotNil: [ :class | class rename: (self at: 'new_name') ] ].
	^ nil
]
