"
I tell a stepper when native code enters a block of certain methods, as a probe at the start of each.
"
Class {
	#name : 'StliveEmbeddedBlockTraps',
	#superclass : 'StliveBlockTraps',
	#instVars : [
		'stepper',
		'sites'
	],
	#category : 'Stlive-Server-Embedded',
	#package : 'Stlive-Server-Embedded'
}

{ #category : 'instance creation' }
StliveEmbeddedBlockTraps class >> on: someMethods for: aStepper [

	^ self new setMethods: someMethods stepper: aStepper
]

{ #category : 'events' }
StliveEmbeddedBlockTraps >> hitIn: aContext [
	"A pause may release me meanwhile."

	| follower |
	follower := stepper.
	(follower ~~ nil and: [ StliveRole value == nil and: [ follower wantsBlock: aContext ] ]) ifTrue: [ follower proceedIn: aContext ]
]

{ #category : 'events' }
StliveEmbeddedBlockTraps >> noteTopOf: aContext [
	"My probes are in the code, so they cover new closures too."
]

{ #category : 'initialization' }
StliveEmbeddedBlockTraps >> release [

	stepper := nil.
	sites do: [ :each | each removeAll: { self } ]
]

{ #category : 'initialization' }
StliveEmbeddedBlockTraps >> setMethods: someMethods stepper: aStepper [

	stepper := aStepper.
	sites := OrderedCollection new.
	someMethods do: [ :method |
		method allBlocks do: [ :code | (sites add: (StliveEmbeddedSite in: code at: code initialPC after: false)) add: self ] ]
]
