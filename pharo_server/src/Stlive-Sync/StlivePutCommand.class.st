"
I give definitions their texts, in order, as edits in the image. I answer why, by key, for those that fail.
"
Class {
	#name : 'StlivePutCommand',
	#superclass : 'StliveEditCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StlivePutCommand class >> op [

	^ 'changes.put'
]

{ #category : 'executing' }
StlivePutCommand >> edit [

	| failures |
	failures := Dictionary new.
	(self at: 'texts') do: [ :pair |
		[ (StliveDefinition keyed: pair first) put: pair last ] on: Error do: [ :error | failures at: pair first put: error messageText ] ].
	^ failures
]
