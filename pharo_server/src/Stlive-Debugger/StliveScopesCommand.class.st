"
I answer references to a frame's locals and receiver.
"
Class {
	#name : 'StliveScopesCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'accessing' }
StliveScopesCommand class >> op [

	^ 'scopes'
]

{ #category : 'executing' }
StliveScopesCommand >> execute [

	^ (StliveHandles current at: (self at: 'frame') kindOf: StliveFrame) scopes
]
