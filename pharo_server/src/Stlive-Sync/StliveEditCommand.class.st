"
I change code in the image alone, as a browser would. The journal records it, and it is drift until it is saved.
"
Class {
	#name : 'StliveEditCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveEditCommand >> author [

	^ 'shell'
]

{ #category : 'accessing' }
StliveEditCommand >> behavior [

	| class |
	class := (StliveDefinition classNamed: (self at: 'class_name')) ifNil: [
		         StliveError code: 'not_found' message: 'The image has no class ' , (self at: 'class_name') , '. Check the name, or create the class.' ].
	^ (self flag: 'class_side') ifTrue: [ class class ] ifFalse: [ class ]
]

{ #category : 'executing' }
StliveEditCommand >> edit [

	^ self subclassResponsibility
]

{ #category : 'executing' }
StliveEditCommand >> executeAlone [

	^ self journal as: self author do: [
		  [ self edit ] on: Error do: [ :error |
			  ((error isKindOf: StliveError) or: [ StliveHost current isFullDisk: error ])
				  ifTrue: [ error pass ]
				  ifFalse: [ StliveError code: 'load_failed' message: error description ] ] ]
]
