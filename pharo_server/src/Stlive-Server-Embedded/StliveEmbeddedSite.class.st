"
I am the one probe that the embedded runtime allows at an instruction, and pass each hit on to any number of others.
"
Class {
	#name : 'StliveEmbeddedSite',
	#superclass : 'Object',
	#instVars : [
		'code',
		'pc',
		'isAfter',
		'probes'
	],
	#category : 'Stlive-Server-Embedded',
	#package : 'Stlive-Server-Embedded'
}

{ #category : 'instance creation' }
StliveEmbeddedSite class >> in: aCompiledCode at: aPc after: aBoolean [

	^ (aCompiledCode probeAt: aPc after: aBoolean) ifNil: [ self new setCode: aCompiledCode pc: aPc after: aBoolean ]
]

{ #category : 'adding and removing' }
StliveEmbeddedSite >> add: aProbe [
	"Breakpoints come before block traps, which do not return."

	self probes: ((aProbe isKindOf: StliveEmbeddedBlockTraps) ifTrue: [ probes copyWith: aProbe ] ifFalse: [ { aProbe } , probes ])
]

{ #category : 'events' }
StliveEmbeddedSite >> hitIn: aContext [
	"Sends nothing that could itself have a breakpoint."

	| current |
	current := probes.
	1 to: current size do: [ :index | (current at: index) hitIn: aContext ].
	isAfter ifFalse: [ aContext passProbe ]
]

{ #category : 'adding and removing' }
StliveEmbeddedSite >> probes: anArray [

	probes := anArray.
	code probeAt: pc after: isAfter put: (anArray size > 0 ifTrue: [ self ])
]

{ #category : 'adding and removing' }
StliveEmbeddedSite >> removeAll: someProbes [

	self probes: (probes reject: [ :each | someProbes includes: each ])
]

{ #category : 'initialization' }
StliveEmbeddedSite >> setCode: aCompiledCode pc: aPc after: aBoolean [

	code := aCompiledCode.
	pc := aPc.
	isAfter := aBoolean.
	probes := #(  )
]
