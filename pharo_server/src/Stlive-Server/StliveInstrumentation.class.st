"
I own the instrumented variants of installed methods. Each client tells me which probes it wants in which methods. I install one variant of a method with the probes of all clients, and put the original back when no client wants any, or the server stops.

A wish is for one version of a method. Whoever wants its probes in the next version has to ask again.

A StliveOverlay lies on top of all that, and perhaps a second one on the first. Each is lifted while I change what is beneath it.
"
Class {
	#name : 'StliveInstrumentation',
	#superclass : 'StliveService',
	#instVars : [
		'lock',
		'wishes',
		'variants',
		'overlay',
		'topOverlay'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'instrumenting' }
StliveInstrumentation >> addProbe: aProbe to: aMethod for: aClient [
	"For a method that has just been compiled, and so has no blocks yet. The rest of aClient's wish stays."

	lock critical: [
		| original installed |
		original := StliveCompiler current originalOf: aMethod.
		installed := (self installedFor: original) ifNil: [ ^ self ].
		(wishes at: aClient ifAbsentPut: [ IdentityDictionary new ]) at: original put: { aProbe }.
		((StliveCompiler current probesIn: installed) includes: aProbe) ifFalse: [
			variants := (variants reject: [ :each | each == installed ]) copyWith:
				            (StliveCompiler current setProbes: ((StliveCompiler current probesIn: installed) copyWith: aProbe) in: installed) ] ]
]

{ #category : 'private' }
StliveInstrumentation >> apply [

	| compiler wanted changes kept |
	compiler := StliveCompiler current.
	wanted := IdentityDictionary new.
	wishes do: [ :wish |
		wish keysAndValuesDo: [ :original :probes |
			(self installedFor: original) ifNotNil: [ :method | (wanted at: method ifAbsentPut: [ Set new ]) addAll: probes ] ] ].
	compiler setProbesOfEach: ((variants select: [ :each | each isInstalled and: [ (wanted includesKey: each) not ] ]) collect: [ :each | each -> #(  ) ]).
	changes := OrderedCollection new.
	kept := OrderedCollection new.
	wanted keysAndValuesDo: [ :method :probes |
		(compiler probesIn: method) asSet = probes ifTrue: [ kept add: method ] ifFalse: [ changes add: method -> probes asArray ] ].
	variants := kept asArray , (compiler setProbesOfEach: changes asArray)
]

{ #category : 'testing' }
StliveInstrumentation >> hasLostProbesOf: aClient [
	"Pharo also recompiles unannounced, as when anyone asks for the syntax tree of a method with an undeclared name."

	^ (wishes at: aClient ifAbsent: [ ^ false ]) keys anySatisfy: [ :each | (self installedFor: each) isNil ]
]

{ #category : 'instrumenting' }
StliveInstrumentation >> hook: aHook into: someMethods [
	"aHook is its own client. Its range has to be the entry, so no block is concerned."

	| wish |
	wish := IdentityDictionary new.
	someMethods do: [ :each | wish at: each put: { aHook } ].
	lock critical: [ self note: wish for: aHook ]
]

{ #category : 'initialization' }
StliveInstrumentation >> initialize [

	super initialize.
	lock := Mutex new.
	wishes := IdentityDictionary new.
	variants := #(  )
]

{ #category : 'private' }
StliveInstrumentation >> installedFor: anOriginal [
	"It or its variant; nil once it has been recompiled or removed."

	| method |
	method := anOriginal methodClass compiledMethodAt: anOriginal selector ifAbsent: [ ^ nil ].
	^ (StliveCompiler current originalOf: method) == anOriginal ifTrue: [ method ]
]

{ #category : 'private' }
StliveInstrumentation >> note: probesByMethod for: aClient [

	| wish |
	wish := IdentityDictionary new.
	probesByMethod keysAndValuesDo: [ :method :probes | wish at: (StliveCompiler current originalOf: method) put: probes ].
	wish ifEmpty: [ wishes removeKey: aClient ifAbsent: [  ] ] ifNotEmpty: [ wishes at: aClient put: wish ].
	self withoutOverlays: [ self apply ]
]

{ #category : 'instrumenting' }
StliveInstrumentation >> overlay: anOverlayOrNil [

	lock critical: [ self withoutOverlays: [ overlay := anOverlayOrNil ] ]
]

{ #category : 'instrumenting' }
StliveInstrumentation >> setProbes: probesByMethod for: aClient [
	"They replace all that aClient had. Blocks that exist already get them too."

	lock critical: [
		| before |
		before := variants.
		self note: probesByMethod for: aClient.
		StliveExecution current moveBlocksFrom: before to: variants ]
]

{ #category : 'lifecycle' }
StliveInstrumentation >> stop [
	"Without the lock, whose holder may be a process of a snapshot."

	self withoutOverlays: [ overlay := topOverlay := nil ].
	wishes := IdentityDictionary new.
	self apply
]

{ #category : 'accessing' }
StliveInstrumentation >> topOverlay [

	^ topOverlay
]

{ #category : 'accessing' }
StliveInstrumentation >> topOverlay: anOverlayOrNil [

	lock critical: [
		topOverlay ifNotNil: [ topOverlay lift ].
		topOverlay := anOverlayOrNil.
		topOverlay ifNotNil: [ topOverlay put ] ]
]

{ #category : 'accessing' }
StliveInstrumentation >> variants [

	^ variants
]

{ #category : 'private' }
StliveInstrumentation >> withoutOverlays: aBlock [

	topOverlay ifNotNil: [ topOverlay lift ].
	overlay ifNotNil: [ overlay lift ].
	aBlock ensure: [
		overlay ifNotNil: [ overlay put ].
		topOverlay ifNotNil: [ topOverlay put ] ]
]
