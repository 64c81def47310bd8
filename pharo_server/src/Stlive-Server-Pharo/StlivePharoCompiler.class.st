"
I compile with Opal. I send messages to syntax nodes and never name their classes, which change between versions.
"
Class {
	#name : 'StlivePharoCompiler',
	#superclass : 'StliveCompiler',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'compiling' }
StlivePharoCompiler >> bindingsFor: aTree from: aBlock [

	| uses bindings |
	uses := aTree allChildren select: [ :each | each isVariable and: [ each isUndeclaredVariable ] ].
	bindings := Dictionary new.
	uses do: [ :use |
		(aBlock value: use name value: (uses anySatisfy: [ :each | each name = use name and: [ each isWrite ] ]) value: use start)
			ifNotNil: [ :binding | (bindings includesKey: binding key) ifFalse: [ bindings add: binding ] ] ].
	^ bindings
]

{ #category : 'compiling' }
StlivePharoCompiler >> checkNoSlotIn: aTree [
	"A clean block may have lost its receiver. The code would then read and write the memory behind nil."

	aTree nodesDo: [ :each |
		(each isVariable and: [ each isInstanceVariable ]) ifTrue: [
			StliveError compileError: each name , ' is out of reach: the method that made this block is not on the stack' at: each start ] ]
]

{ #category : 'private' }
StlivePharoCompiler >> checkNothingGoneIn: aTree from: aContext [
	"Pharo would read nil for such a variable."

	| names |
	names := StliveExecution current variableNamesIn: aContext.
	aTree nodesDo: [ :each |
		(each isVariable and: [ (each variable isKindOf: DoItVariable) and: [ names includes: each name ] ]) ifTrue: [
			StliveExecution current variableNamed: each name in: aContext ifGone: [
				StliveError compileError: each name , ' is no longer available: the method that made this block has returned' at: each start ] ] ]
]

{ #category : 'accessing' }
StlivePharoCompiler >> classesOf: aPackage do: aBlock [
	"#definedClasses would hash them all into a new set."

	aPackage tags asArray do: [ :tag | tag classes asArray do: aBlock ]
]

{ #category : 'compiling' }
StlivePharoCompiler >> codeErrorClass [
	"Renamed during Pharo 13."

	^ Smalltalk globals at: #OCCodeError ifAbsent: [ Smalltalk globals at: #CodeError ]
]

{ #category : 'source ranges' }
StlivePharoCompiler >> codeMapOf: aCompiledCode [

	^ StlivePharoSource codeMapOf: aCompiledCode
]

{ #category : 'compiling' }
StlivePharoCompiler >> compileScript: aString receiver: anObject context: aContextOrNil variables: aBlock [

	| compiler tree bindings method |
	compiler := [
	            | new |
	            new := OpalCompiler new source: aString; isScripting: true; yourself.
	            aContextOrNil ifNil: [ new receiver: anObject ] ifNotNil: [ new context: (StlivePharoCleanBlocks scopeOf: aContextOrNil) ].
	            new ].
	tree := self parsing: [ compiler value parse ].
	(self firstErrorIn: tree) ifNotNil: [ :notice | StliveError compileError: notice messageText at: notice position ].
	anObject ifNil: [ self checkNoSlotIn: tree ].
	aContextOrNil ifNotNil: [ self checkNothingGoneIn: tree from: aContextOrNil ].
	bindings := self bindingsFor: tree from: aBlock.
	method := (bindings ifEmpty: [ tree compiler ] ifNotEmpty: [ compiler value bindings: bindings ]) permitFaulty: true; permitUndeclared: true; compile.
	method propertyAt: #stliveCompiler put: [ compiler value bindings: bindings ].
	^ method
]

{ #category : 'probes' }
StlivePharoCompiler >> copiesOf: aMethod [

	| class |
	class := aMethod methodClass.
	class isTrait ifFalse: [ ^ { aMethod } ].
	^ class traitUsers asArray flatCollect: [ :user |
		  (user methods select: [ :each |
			   (user includesLocalSelector: each selector) not and: [
				   (user traitComposition originSelectorOf: each selector) == aMethod selector and: [ each origin == aMethod origin ] ] ])
			  flatCollect: [ :each | self copiesOf: each ] ]
]

{ #category : 'compiling' }
StlivePharoCompiler >> firstErrorIn: aTree [
	"An undeclared name is none."

	^ aTree allNotices sorted detect: [ :each | each isError and: [ each isUndeclaredNotice not ] ] ifNone: [ nil ]
]

{ #category : 'contexts' }
StlivePharoCompiler >> isPrimitive: aMethod [

	| original |
	original := self originalOf: aMethod.
	^ original primitive > 0 and: [ original isQuick not ]
]

{ #category : 'probes' }
StlivePharoCompiler >> isWrapper: aCompiledCode [

	^ aCompiledCode class == StlivePharoRewrittenMethod and: [ aCompiledCode hasProperty: #stliveWrapper ]
]

{ #category : 'system' }
StlivePharoCompiler >> methodCountOf: aBehavior [

	^ (self methodDictionaryOf: aBehavior) size
]

{ #category : 'system' }
StlivePharoCompiler >> methodDictionaryOf: aBehavior [
	"From where the virtual machine takes it. Each class has a class of its own, so a send to one after another is looked up each time."

	^ thisContext object: aBehavior instVarAt: 2
]

{ #category : 'system' }
StlivePharoCompiler >> methodsOf: aBehavior do: aBlock [

	(self methodDictionaryOf: aBehavior) valuesDo: aBlock
]

{ #category : 'probes' }
StlivePharoCompiler >> methodsWriting: aSlotName in: aClass [

	| slot |
	slot := aClass slotNamed: aSlotName.
	^ (aClass withAllSuperclasses select: [ :each | each hasSlotNamed: aSlotName ])
		  flatCollect: [ :class | class methods select: [ :each | each writesSlot: slot ] ]
]

{ #category : 'compiling' }
StlivePharoCompiler >> newBindingNamed: aSymbol [

	^ WorkspaceVariable key: aSymbol
]

{ #category : 'probes' }
StlivePharoCompiler >> originalOf: aMethod [

	^ StlivePharoLinker originalOf: aMethod
]

{ #category : 'system' }
StlivePharoCompiler >> packageNames [

	^ Smalltalk globals organization packageNames
]

{ #category : 'private' }
StlivePharoCompiler >> parsing: aBlock [
	"On some syntax errors Pharo's parser sends #min: and #max: to an Array. Only Roassal defines those, and an image may lack it."

	^ aBlock on: MessageNotUnderstood do: [ :error |
		  | selector |
		  selector := error message selector.
		  (error receiver isArray and: [ #( #min: #max: ) includes: selector ]) ifFalse: [ error pass ].
		  error resume: ((error receiver collect: error message argument) reduce: [ :a :b | a perform: selector with: b ]) ]
]

{ #category : 'probes' }
StlivePharoCompiler >> probesIn: aMethod [

	^ aMethod propertyAt: #stliveProbes ifAbsent: [ #(  ) ]
]

{ #category : 'probes' }
StlivePharoCompiler >> setProbes: someProbes in: aMethod [

	^ (StlivePharoLinker on: aMethod) install: someProbes
]

{ #category : 'probes' }
StlivePharoCompiler >> setProbesOfEach: someAssociations [
	"Installing one method searches all machine code for its callers. For many, that is done once."

	someAssociations size < 20 ifTrue: [ ^ super setProbesOfEach: someAssociations ].
	^ [ someAssociations collect: [ :each | (StlivePharoLinker on: each key) installUnflushed: each value ] ] ensure: [ Object flushCache ]
]

{ #category : 'source ranges' }
StlivePharoCompiler >> statementsIn: aMethod [

	^ (StlivePharoSource statementsIn: aMethod ast) collect: [ :each | each start to: each stop ]
]

{ #category : 'system' }
StlivePharoCompiler >> unsubscribe: aSubscriber [

	Object codeChangeAnnouncer unsubscribe: aSubscriber
]

{ #category : 'system' }
StlivePharoCompiler >> whenCodeChangesDo: aBlock for: aSubscriber [

	Object codeChangeAnnouncer when: SystemAnnouncement do: aBlock for: aSubscriber
]
