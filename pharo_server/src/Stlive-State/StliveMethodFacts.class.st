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
		'assignments'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveMethodFacts class >> of: aMethod [

	^ self new setMethod: aMethod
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

{ #category : 'testing' }
StliveMethodFacts >> writes: aVariable [

	^ (assignments ifNil: [ assignments := Dictionary new ]) at: { aVariable class. aVariable name } ifAbsentPut: [ aVariable isWrittenBy: method ]
]
