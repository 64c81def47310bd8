"
Setting probes compiles a method anew, but its old code lives on: in frames, and in blocks that a slot or a server keeps. I give them the same code in the new compilation.
"
Class {
	#name : 'StlivePharoCodeMover',
	#superclass : 'Object',
	#instVars : [
		'targets',
		'counterparts'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoCodeMover class >> from: formerMethods to: probedMethods [
	"Only for the methods that differ. One that has lost its probes goes back to its original."

	| former probed |
	former := IdentitySet withAll: formerMethods.
	probed := IdentitySet withAll: probedMethods.
	^ self to: ((formerMethods reject: [ :each | probed includes: each ]) collect: [ :each | StlivePharoLinker originalOf: each ])
		  , (probedMethods reject: [ :each | former includes: each ])
]

{ #category : 'instance creation' }
StlivePharoCodeMover class >> to: someMethods [

	^ self new setTargets: someMethods
]

{ #category : 'private' }
StlivePharoCodeMover >> baseOf: aCompiledCode [

	^ (StlivePharoPcMap of: aCompiledCode) ifNil: [ aCompiledCode ] ifNotNil: [ :map | map base code ]
]

{ #category : 'private' }
StlivePharoCodeMover >> counterpartOf: aCompiledCode [
	"nil if there is none, or aCompiledCode is up to date."

	| target |
	target := targets at: (StlivePharoLinker originalOf: aCompiledCode method) ifAbsent: [ ^ nil ].
	aCompiledCode method == target ifTrue: [ ^ nil ].
	aCompiledCode isCompiledMethod ifTrue: [ ^ target ].
	^ counterparts at: aCompiledCode ifAbsentPut: [ self counterpartOf: aCompiledCode in: target ]
]

{ #category : 'private' }
StlivePharoCodeMover >> counterpartOf: aCompiledBlock in: aMethod [
	"It has to expect the same copied values. A constant block's code has no room even for its arguments."

	| old |
	aMethod allBlocksDo: [ :each |
		((self baseOf: each) == (self baseOf: aCompiledBlock) and: [ (self isConstant: each) not ]) ifTrue: [ ^ each ] ].
	old := StlivePharoSource nodeOf: aCompiledBlock.
	aMethod allBlocksDo: [ :each |
		| node |
		node := StlivePharoSource nodeOf: each.
		(node start = old start and: [
			 node isConstant not and: [ node scope inComingCopiedVarNames = old scope inComingCopiedVarNames ] ]) ifTrue: [ ^ each ] ].
	^ nil
]

{ #category : 'private' }
StlivePharoCodeMover >> isConstant: aCompiledBlock [

	^ aCompiledBlock numTemps < aCompiledBlock numArgs
]

{ #category : 'moving' }
StlivePharoCodeMover >> move: aFullClosure [

	(self counterpartOf: (StlivePharoBlockTraps codeOf: aFullClosure)) ifNotNil: [ :new | StlivePharoBlockTraps codeOf: aFullClosure put: new ]
]

{ #category : 'moving' }
StlivePharoCodeMover >> moveAll [

	| selectors |
	selectors := (targets values reject: [ :each | each allBlocks isEmpty ]) collect: [ :each | each selector ].
	selectors ifEmpty: [ ^ self ].
	(StlivePharoBlockTraps closuresOfMethodsNamed: selectors) do: [ :each | self move: each ].
	CleanBlockClosure allInstances do: [ :each |
		(each compiledBlock notNil and: [ selectors includes: each compiledBlock method selector ]) ifTrue: [ self moveClean: each ] ]
]

{ #category : 'moving' }
StlivePharoCodeMover >> moveClean: aCleanClosure [
	"It is also a literal of the code around it, through which Pharo finds the source of the old code. A copy takes its place there."

	| new outer |
	new := (self counterpartOf: aCleanClosure compiledBlock) ifNil: [ ^ self ].
	outer := aCleanClosure compiledBlock outerCode.
	1 to: outer numLiterals do: [ :index | (outer literalAt: index) == aCleanClosure ifTrue: [ outer literalAt: index put: aCleanClosure shallowCopy ] ].
	aCleanClosure compiledBlock: new
]

{ #category : 'moving' }
StlivePharoCodeMover >> moveContext: aContext [
	"Probes leave the stack as they found it, so before the same send both compilations hold the same values."

	| old new pc |
	old := aContext compiledCode.
	new := (self counterpartOf: old) ifNil: [ ^ false ].
	(new numTemps = old numTemps and: [ new frameSize <= old frameSize ]) ifFalse: [ ^ false ].
	pc := ((StlivePharoSource codeMapOf: new) pcOfSend: ((StlivePharoSource codeMapOf: old) sendAt: aContext pc)) ifNil: [ ^ false ].
	aContext instVarNamed: #method put: new; pc: pc.
	^ true
]

{ #category : 'initialization' }
StlivePharoCodeMover >> setTargets: someMethods [

	targets := IdentityDictionary new.
	counterparts := IdentityDictionary new.
	someMethods do: [ :each | targets at: (StlivePharoLinker originalOf: each) put: each ]
]
