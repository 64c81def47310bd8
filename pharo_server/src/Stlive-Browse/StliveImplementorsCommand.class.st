"
I find the methods that have a selector.
"
Class {
	#name : 'StliveImplementorsCommand',
	#superclass : 'StliveBrowseCommand',
	#category : 'Stlive-Browse',
	#package : 'Stlive-Browse'
}

{ #category : 'accessing' }
StliveImplementorsCommand class >> op [

	^ 'browse.implementors'
]

{ #category : 'executing' }
StliveImplementorsCommand >> execute [

	| selector methods |
	selector := (self at: 'selector') asSymbol.
	methods := (self allBehaviors select: [ :each | each includesSelector: selector ]) collect: [ :each | each >> selector ].
	^ self pageOfMethods: (methods reject: [ :each | each isFromTrait ])
]
