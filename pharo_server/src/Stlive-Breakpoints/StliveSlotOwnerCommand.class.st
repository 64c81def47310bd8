"
I check that a part of a reference is a slot, and answer a reference to its object that outlasts the stop, for a breakpoint on it; otherwise nil.
"
Class {
	#name : 'StliveSlotOwnerCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'accessing' }
StliveSlotOwnerCommand class >> op [

	^ 'slot_owner'
]

{ #category : 'executing' }
StliveSlotOwnerCommand >> execute [

	| view class |
	view := StliveHandles current at: (self at: 'ref') kindOf: StliveView.
	view hasObject ifFalse: [ ^ nil ].
	class := StliveExecution current classOf: view object.
	^ (class allInstVarNames anySatisfy: [ :each | each asString = (self at: 'name') ])
		  ifTrue: [ (StlivePrinter limit: 60) describe: view object ]
]
