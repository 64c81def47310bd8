"
I know what the names in a method meant when it was compiled, from its literals.

Pharo maps pcs to source by compiling that again, with what the names mean now. But a slot, a declared variable and an undeclared one each take other instructions. So where a name has come or gone, I give the method a syntax tree whose instructions are its own.
"
Class {
	#name : 'StlivePharoCompiledNames',
	#superclass : 'Object',
	#instVars : [
		'method',
		'variables',
		'undeclared'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'mapping' }
StlivePharoCompiledNames class >> give: aTree to: aMethod [
	"When a method is replaced, Reflectivity saves a map in it, made with the names as they are by then. Pharo would prefer that to the tree's. An overlay's map follows the tree."

	aMethod propertyAt: #ast put: aTree.
	((aMethod hasProperty: #bcToASTCache) and: [ (aMethod hasProperty: #stliveBeneath) not ]) ifTrue: [ aMethod removeProperty: #bcToASTCache ]
]

{ #category : 'testing' }
StlivePharoCompiledNames class >> is: aVariable namedIn: aMethod [
	"A block that sends to super holds its class in a variable that no name means: a copy of the global, or one with no name."

	aVariable key ifNil: [ ^ false ].
	^ (aVariable class == GlobalVariable and: [
		   aVariable value == aMethod methodClass and: [ (Smalltalk globals bindingOf: aVariable key) ~~ aVariable ] ]) not
]

{ #category : 'mapping' }
StlivePharoCompiledNames class >> keepTreeRightFor: aCompiledCode [
	"Send this before Pharo is asked for a node or a scope."

	(self keepsTree: aCompiledCode method) ifFalse: [ (self of: aCompiledCode method) keepTreeRight ]
]

{ #category : 'testing' }
StlivePharoCompiledNames class >> keepsTree: aMethod [

	^ (aMethod hasProperty: #ast) or: [ (aMethod hasProperty: #reflectiveMethod) or: [ (StlivePharoPcMap of: aMethod) notNil ] ]
]

{ #category : 'instance creation' }
StlivePharoCompiledNames class >> of: aMethod [

	^ self new setMethod: aMethod
]

{ #category : 'private' }
StlivePharoCompiledNames >> bytecodesOf: aMethod [

	^ Array streamContents: [ :all | aMethod withAllBlocksDo: [ :each | all nextPut: each bytecodes ] ]
]

{ #category : 'private' }
StlivePharoCompiledNames >> isVariable: aLiteral [

	^ (thisContext objectClass: aLiteral) includesBehavior: LiteralVariable
]

{ #category : 'mapping' }
StlivePharoCompiledNames >> keepTreeRight [
	"A saved map may be from a time when a name was gone that is back now. It stays if the source alone does not give the method's instructions, as with MetaLinks."

	| hasChanged tree |
	hasChanged := self mayHaveChanged.
	(hasChanged or: [ variables notEmpty and: [ method hasProperty: #bcToASTCache ] ]) ifFalse: [ ^ self ].
	tree := self treeWithSlots: [ :name | nil ].
	(hasChanged or: [ (self bytecodesOf: tree ir compiledMethod) = (self bytecodesOf: method) ]) ifTrue: [ self class give: tree to: method ]
]

{ #category : 'testing' }
StlivePharoCompiledNames >> mayHaveChanged [

	| uses |
	variables ifEmpty: [ ^ false ].
	undeclared ifNotEmpty: [ ^ true ].
	"A cached tree may still have the old meanings, and any garbage collection may drop it."
	(method isDoIt not and: [ variables anySatisfy: [ :each | (method methodClass bindingOf: each name) ~~ each ] ]) ifTrue: [ ^ true ].
	uses := self usesIn: method ast.
	^ uses anySatisfy: [ :each |
		  (self variableNamed: each name)
			  ifNil: [ each isUndeclaredVariable and: [ (self renamedAmong: uses) notEmpty ] ]
			  ifNotNil: [ each isUndeclaredVariable or: [ each isInstanceVariable ] ] ]
]

{ #category : 'private' }
StlivePharoCompiledNames >> noteUndeclaredIn: aCompiledCode [
	"Such a variable is pushed as a constant, for the next send. Its class says nothing: Pharo changes that in place."

	| stream pushed |
	stream := InstructionStream on: aCompiledCode.
	[ stream pc <= aCompiledCode endPC ] whileTrue: [
		| instruction |
		instruction := stream decodeNextInstruction.
		(instruction selector == #pushConstant: and: [ self isVariable: instruction argument ]) ifTrue: [ pushed := instruction argument ].
		((instruction selector beginsWith: 'send:') and: [ self undeclaredSelectors includes: instruction argument ]) ifTrue: [
			pushed ifNotNil: [ undeclared add: pushed ] ] ]
]

{ #category : 'private' }
StlivePharoCompiledNames >> noteVariablesIn: aCompiledCode [

	| literals |
	literals := (1 to: aCompiledCode numLiterals - aCompiledCode literalsToSkip) collect: [ :each | aCompiledCode literalAt: each ].
	literals do: [ :each |
		((self isVariable: each) and: [ (self class is: each namedIn: method) and: [ (variables identityIncludes: each) not ] ]) ifTrue: [
			variables add: each ] ].
	(self undeclaredSelectors anySatisfy: [ :each | literals identityIncludes: each ]) ifTrue: [ self noteUndeclaredIn: aCompiledCode ].
	aCompiledCode innerCompiledBlocksDo: [ :each | self noteVariablesIn: (each isBlock ifTrue: [ each compiledBlock ] ifFalse: [ each ]) ]
]

{ #category : 'private' }
StlivePharoCompiledNames >> renamedAmong: someUses [
	"The variable of a renamed class has the new name, which the source lacks."

	^ variables reject: [ :variable | someUses anySatisfy: [ :each | each name = variable name ] ]
]

{ #category : 'initialization' }
StlivePharoCompiledNames >> setMethod: aMethod [

	method := aMethod.
	variables := OrderedCollection new.
	undeclared := IdentitySet new.
	self noteVariablesIn: aMethod
]

{ #category : 'private' }
StlivePharoCompiledNames >> standInFor: aVariable [
	"It compiles as aVariable did."

	(undeclared includes: aVariable) ifTrue: [ ^ StlivePharoUnregisteredVariable key: aVariable name ].
	^ aVariable isUndeclaredVariable ifTrue: [ ClassVariable key: aVariable name ] ifFalse: [ aVariable ]
]

{ #category : 'mapping' }
StlivePharoCompiledNames >> treeWithSlots: aBlock [
	"aBlock answers the slot that a name meant, or nil to go by the class as it is.
	Once the tree has its instructions, its names get their present meaning back: other tools may compile it."

	| tree uses present renamed meanings |
	tree := method parseTree.
	uses := self usesIn: tree.
	present := uses collect: [ :each | each variable ].
	renamed := self renamedAmong: uses.
	meanings := Dictionary new.
	uses do: [ :each |
		each variable: (meanings at: each name ifAbsentPut: [
				 (self variableNamed: each name) ifNotNil: [ :variable | self standInFor: variable ] ifNil: [
					 (aBlock value: each name asSymbol) ifNil: [
						 (each isUndeclaredVariable and: [ renamed notEmpty ]) ifTrue: [ self standInFor: renamed removeFirst ] ifFalse: [ each variable ] ] ] ]) ].
	tree ir.
	uses with: present do: [ :each :variable | each variable: variable ].
	^ tree
]

{ #category : 'private' }
StlivePharoCompiledNames >> undeclaredSelectors [
	"As strings, or Pharo would take this method for one that uses an undeclared name."

	^ #( 'runtimeUndeclaredReadInContext:' 'runtimeUndeclaredWrite:inContext:' ) collect: [ :each | each asSymbol ]
]

{ #category : 'private' }
StlivePharoCompiledNames >> usesIn: aTree [

	| uses |
	uses := OrderedCollection new.
	aTree nodesDo: [ :each | (each isVariable and: [ each isLocalVariable not ]) ifTrue: [ uses add: each ] ].
	^ uses
]

{ #category : 'private' }
StlivePharoCompiledNames >> variableNamed: aName [

	^ variables detect: [ :each | each name = aName ] ifNone: [ nil ]
]
