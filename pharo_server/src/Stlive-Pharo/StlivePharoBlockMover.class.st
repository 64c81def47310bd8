"
Setting probes compiles a method anew, but its blocks may live on in a slot or a server, with the old code. I give them the code of the same block in the new compilation. Contexts that are running keep the code that they have, and so does a clean block, which is a literal of its method.
"
Class {
	#name : 'StlivePharoBlockMover',
	#superclass : 'Object',
	#instVars : [
		'targets',
		'counterparts'
	],
	#category : 'Stlive-Pharo',
	#package : 'Stlive-Pharo'
}

{ #category : 'instance creation' }
StlivePharoBlockMover class >> from: formerMethods to: probedMethods [
	"Only for the methods that differ. One that has lost its probes goes back to its original."

	| gone new |
	gone := formerMethods reject: [ :each | probedMethods identityIncludes: each ].
	new := probedMethods reject: [ :each | formerMethods identityIncludes: each ].
	^ self to: (gone collect: [ :each | StlivePharoLinker originalOf: each ]) , new
]

{ #category : 'instance creation' }
StlivePharoBlockMover class >> to: someMethods [

	^ self new setTargets: someMethods
]

{ #category : 'private' }
StlivePharoBlockMover >> counterpartOf: aCompiledBlock in: aMethod [
	"It has to expect the same copied values. A constant block's code has no room even for its arguments."

	| old |
	old := StlivePharoSource nodeOf: aCompiledBlock.
	aMethod allBlocksDo: [ :each |
		| node |
		node := StlivePharoSource nodeOf: each.
		(node start = old start and: [
			 node isConstant not and: [ node scope inComingCopiedVarNames = old scope inComingCopiedVarNames ] ]) ifTrue: [ ^ each ] ].
	^ nil
]

{ #category : 'moving' }
StlivePharoBlockMover >> move: aFullClosure [

	| code target |
	code := aFullClosure compiledBlock ifNil: [ ^ self ].
	target := targets at: (StlivePharoLinker originalOf: code method) ifAbsent: [ ^ self ].
	code method == target ifTrue: [ ^ self ].
	(counterparts at: code ifAbsentPut: [ self counterpartOf: code in: target ]) ifNotNil: [ :new |
		"A stepper may have put a stand-in there meanwhile."
		StliveServer current critical: [ aFullClosure compiledBlock == code ifTrue: [ aFullClosure compiledBlock: new ] ] ]
]

{ #category : 'moving' }
StlivePharoBlockMover >> moveAll [

	targets ifNotEmpty: [ FullBlockClosure allInstances do: [ :each | self move: each ] ]
]

{ #category : 'initialization' }
StlivePharoBlockMover >> setTargets: someMethods [

	targets := IdentityDictionary new.
	counterparts := IdentityDictionary new.
	someMethods do: [ :each | each allBlocks ifNotEmpty: [ targets at: (StlivePharoLinker originalOf: each) put: each ] ]
]
