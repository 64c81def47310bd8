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
