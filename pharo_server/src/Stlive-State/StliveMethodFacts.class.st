"
I remember what the check of class-side state reads from one compiled method, since decoding it or fetching its source takes long.
"
Class {
	#name : 'StliveMethodFacts',
	#superclass : 'Object',
	#instVars : [
		'method',
		'messages',
		'symbols',
		'variables',
		'source',
		'assigns',
		'isFilling',
		'computedArities',
		'computesClass',
		'words',
		'wordsAfterSlots',
		'assignments'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveMethodFacts class >> of: aMethod [

	^ self new setMethod: aMethod
]

{ #category : 'testing' }
StliveMethodFacts >> assigns [

	^ assigns ifNil: [ assigns := self source includesSubstring: ':=' ]
]

{ #category : 'accessing' }
StliveMethodFacts >> computedArities [
	"The numbers of arguments of the messages that it may send without naming them."

	^ computedArities ifNil: [ computedArities := self findComputedArities ]
]

{ #category : 'testing' }
StliveMethodFacts >> computesClass [

	^ computesClass ifNil: [
		  computesClass := self compiles or: [
			                   (messages includesAny: #( #asClass #classNamed: #allClasses #allClassesDo: #definedClasses )) or: [
				                   (messages includes: #asSymbol) and: [ self names includesAny: #( #Smalltalk #environment ) ] ] ] ]
]

{ #category : 'private' }
StliveMethodFacts >> compiles [

	^ (messages includesAny: #( #evaluate: #evaluate )) and: [ self names includesAny: #( #compiler #OpalCompiler ) ]
]

{ #category : 'private' }
StliveMethodFacts >> findComputedArities [

	| performs |
	(self compiles or: [ messages includesAny: #( #selectors #allSelectors #selectorsDo: #methodDict #perform:withArguments: #perform:withEnoughArguments: ) ])
		ifTrue: [ ^ (0 to: 15) asArray ].
	performs := messages select: [ :each | each beginsWith: 'perform:' ].
	(performs isEmpty or: [ (1 to: self words size) noneSatisfy: [ :each | (words at: each) = 'perform:' and: [ (words at: each + 1) ~= '#' ] ] ])
		ifTrue: [ ^ #(  ) ].
	^ performs collect: [ :each | each numArgs - 1 ]
]

{ #category : 'testing' }
StliveMethodFacts >> isFilling [

	^ isFilling ifNil: [
		  isFilling := messages anySatisfy: [ :each |
			               (each endsWith: 'ut:') or: [ #( 'add' 'remove' 'register' 'unregister' ) anySatisfy: [ :start | each beginsWith: start ] ] ] ]
]

{ #category : 'accessing' }
StliveMethodFacts >> messages [

	^ messages
]

{ #category : 'accessing' }
StliveMethodFacts >> method [

	^ method
]

{ #category : 'accessing' }
StliveMethodFacts >> names [
	"All that it sends, or holds as a symbol or a variable."

	^ messages , symbols , (variables collect: [ :each | each key ])
]

{ #category : 'private' }
StliveMethodFacts >> nextWordIn: aStream [
	"nil for a blank or a comment. A string or a character is only its first sign."

	| first word |
	first := aStream next.
	first isSeparator ifTrue: [ ^ nil ].
	first = $" ifTrue: [ aStream upTo: $". ^ nil ].
	first = $' ifTrue: [ aStream upTo: $' ].
	first = $$ ifTrue: [ aStream next ].
	(first = $: and: [ aStream peekFor: $= ]) ifTrue: [ ^ ':=' ].
	first isLetter ifFalse: [ ^ first asString ].
	word := String new writeStream.
	word nextPut: first.
	[ aStream atEnd not and: [ aStream peek isAlphaNumeric or: [ aStream peek = $_ ] ] ] whileTrue: [ word nextPut: aStream next ].
	(aStream peekFor: $:) ifTrue: [ aStream peek = $= ifTrue: [ aStream skip: -1 ] ifFalse: [ word nextPut: $: ] ].
	^ word contents
]

{ #category : 'testing' }
StliveMethodFacts >> reads: aName [

	^ (self readsOf: aName) notEmpty
]

{ #category : 'testing' }
StliveMethodFacts >> readsBeforeAssigning: aName [
	"Whether it may see the value that the variable had before. Only an assignment outside all blocks is sure to replace that."

	| read depth isAssigned |
	read := (self readsOf: aName) ifEmpty: [ ^ false ] ifNotEmpty: [ :all | all first ].
	depth := 0.
	isAssigned := false.
	2 to: read do: [ :position |
		| word |
		word := words at: position.
		word = '[' ifTrue: [ depth := depth + 1 ].
		word = ']' ifTrue: [ depth := depth - 1 ].
		depth = 0 ifTrue: [
			(isAssigned and: [ word = '.' ]) ifTrue: [ ^ false ].
			word = aName asString ifTrue: [ isAssigned := true ] ] ].
	^ true
]

{ #category : 'accessing' }
StliveMethodFacts >> readsOf: aName [
	"The positions of the words at which it does more with that variable or global than to set it."

	| name |
	name := aName asString.
	^ (2 to: self words size - 1) select: [ :each | (words at: each) = name and: [ (#( ':=' 'put:' ) includes: (words at: each + 1)) not ] ]
]

{ #category : 'initialization' }
StliveMethodFacts >> setMethod: aMethod [

	method := aMethod.
	messages := aMethod messages asArray.
	symbols := (StliveCompiler current symbolsIn: aMethod) asArray.
	variables := (StliveCompiler current variablesIn: aMethod) asArray
]

{ #category : 'accessing' }
StliveMethodFacts >> source [

	^ source ifNil: [ source := method sourceCode ]
]

{ #category : 'accessing' }
StliveMethodFacts >> symbols [

	^ symbols
]

{ #category : 'accessing' }
StliveMethodFacts >> variables [

	^ variables
]

{ #category : 'accessing' }
StliveMethodFacts >> words [
	"Its names, keywords and signs, and a period at the end."

	^ words ifNil: [
		  words := Array streamContents: [ :all |
			           | in |
			           in := self source readStream.
			           [ in atEnd ] whileFalse: [ (self nextWordIn: in) ifNotNil: [ :word | all nextPut: word ] ].
			           all nextPut: '.' ] ]
]

{ #category : 'accessing' }
StliveMethodFacts >> wordsAfterArgumentsOfKeptBlocks [
	"The word that follows each use of a block's first argument, but for blocks that are only enumerated with."

	| starts names |
	starts := (2 to: self words size - 2) select: [ :each |
		          (words at: each) = '[' and: [
			          (words at: each + 1) = ':' and: [
				          #( 'do:' 'ect:' 'into:' 'satisfy:' 'nil:' 'empty:' 'present:' 'contents:' ) noneSatisfy: [ :ending | (words at: each - 1) asLowercase endsWith: ending ] ] ] ].
	names := starts collect: [ :each | words at: each + 2 ].
	^ ((1 to: words size - 1) select: [ :each | names includes: (words at: each) ]) collect: [ :each | words at: each + 1 ]
]

{ #category : 'accessing' }
StliveMethodFacts >> wordsAfterSlots [
	"The word that follows each use of a slot."

	^ wordsAfterSlots ifNil: [
		  | slots |
		  slots := method methodClass allInstVarNames collect: [ :each | each asString ].
		  wordsAfterSlots := ((2 to: self words size - 1) select: [ :each | slots includes: (words at: each) ]) collect: [ :each | words at: each + 1 ] ]
]

{ #category : 'testing' }
StliveMethodFacts >> writes: aVariable [

	^ (assignments ifNil: [ assignments := Dictionary new ]) at: { aVariable class. aVariable name } ifAbsentPut: [ aVariable isWrittenBy: method ]
]
