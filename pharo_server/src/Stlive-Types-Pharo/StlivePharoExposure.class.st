"
I judge from its bytecodes whether code may come to see compiled code as an object: through a frame, or through a block that someone keeps, and that a serializer may take apart. I go by selectors, and a doubt counts against watching.
"
Class {
	#name : 'StlivePharoExposure',
	#superclass : 'Object',
	#category : 'Stlive-Types-Pharo',
	#package : 'Stlive-Types-Pharo'
}

{ #category : 'private' }
StlivePharoExposure class >> consumerOf: anIndex among: someInstructions [
	"The send that takes the block which is made at anIndex; nil if anything else does, or a jump comes first."

	| depth |
	depth := 1.
	anIndex + 1 to: someInstructions size do: [ :index |
		| each |
		each := someInstructions at: index.
		(each isSend and: [ 1 - each stackEffect >= depth ]) ifTrue: [ ^ each ].
		(each jumpTarget notNil or: [ each returns or: [ each opcode = 83 or: [ each opcode between: 243 and: 245 ] ] ]) ifTrue: [ ^ nil ].
		depth := depth + each stackEffect.
		(depth <= 1 and: [ each isSend not ]) ifTrue: [ ^ nil ] ].
	^ nil
]

{ #category : 'private' }
StlivePharoExposure class >> evaluatesItsBlocks: aSelector [

	(aSelector beginsWith: 'when') ifTrue: [ ^ false ].
	^ aSelector keywords anySatisfy: [ :each |
		  (each beginsWith: 'if') or: [
			  (each beginsWith: 'value') or: [
				  (each beginsWith: 'while') or: [ self passingKeywords anySatisfy: [ :ending | each asLowercase endsWith: ending ] ] ] ] ]
]

{ #category : 'judging' }
StlivePharoExposure class >> isPassingAt: anIndex among: someInstructions in: aCompiledCode [
	"Whether the block that is made there is evaluated by the send that takes it, and then dropped."

	| send opcode |
	send := (self consumerOf: anIndex among: someInstructions) ifNil: [ ^ false ].
	opcode := send opcode.
	opcode < 128 ifTrue: [ ^ opcode between: 121 and: 123 ].
	^ self evaluatesItsBlocks: (aCompiledCode literalAt: (opcode < 176
				    ifTrue: [ opcode \\ 16 + 1 ]
				    ifFalse: [ send selectorSent ifNil: [ send selectorSentToSuper ] ]))
]

{ #category : 'private' }
StlivePharoExposure class >> passingKeywords [
	"Their endings, in lower case."

	^ #( 'do:' 'collect:' 'select:' 'reject:' 'detect:' 'into:' 'satisfy:' 'count:' 'sum:' 'max:' 'min:' 'groupedby:' 'sorted:' 'findfirst:'
	     'suchthat:' 'streamcontents:' 'timesrepeat:' 'repeat' 'ensure:' 'critical:' 'during:' 'while:' 'should:' 'shouldnt:' 'cull:' )
]

{ #category : 'private' }
StlivePharoExposure class >> pushesContext: aCompiledCode [
	"With a prefix, that instruction pushes the process."

	| pc end |
	pc := aCompiledCode initialPC.
	end := aCompiledCode endPC.
	[ pc <= end ] whileTrue: [
		(aCompiledCode at: pc) = 82 ifTrue: [ ^ true ].
		pc := (StlivePharoBytecode in: aCompiledCode at: pc) nextPc ].
	^ false
]

{ #category : 'private' }
StlivePharoExposure class >> reflectiveSelectors [
	"A call of a foreign function rewrites the method that makes it."

	^ #( #signalerContext #signalContext #suspendedContext #compiledBlock #outerContext #sourceNode #ffiCall: #ffiCall:module:
	     #ffiCall:library: #ffiCall:options: )
]

{ #category : 'judging' }
StlivePharoExposure class >> reflects: aCompiledCode [

	| selectors |
	selectors := self reflectiveSelectors.
	1 to: aCompiledCode numLiterals - aCompiledCode literalsToSkip do: [ :index |
		| literal class |
		literal := aCompiledCode literalAt: index.
		class := thisContext objectClass: literal.
		(class == ByteSymbol and: [ selectors identityIncludes: literal ]) ifTrue: [ ^ true ].
		(class == CompiledBlock and: [ self reflects: literal ]) ifTrue: [ ^ true ].
		(class == CleanBlockClosure and: [ self reflects: literal compiledBlock ]) ifTrue: [ ^ true ] ].
	^ self pushesContext: aCompiledCode
]
