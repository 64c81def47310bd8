"
I am source text, compiled and ready to run: an expression, a script file, or a breakpoint's condition.

Every line end becomes a carriage return, as in a method that is loaded from a file, so that a string literal has one value wherever it is written.

Assigning an undeclared name makes a playground variable, which lasts with the image. Reading one that is unknown is a compile error, unless it is capitalised: a script may define a class and then use it.
"
Class {
	#name : 'StliveScript',
	#superclass : 'Object',
	#instVars : [
		'method',
		'receiver',
		'context',
		'label',
		'locals'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveScript class >> localsIn: aContext [
	"The bindings, by name, of the variables that were given to the script which aContext runs, such as args."

	^ aContext compiledCode method propertyAt: #stliveLocals ifAbsent: [ Dictionary new ]
]

{ #category : 'accessing' }
StliveScript class >> playground [
	"The bindings of the playground variables, by name."

	^ StliveStore at: 'playground' ifAbsentPut: [ Dictionary new ]
]

{ #category : 'instance creation' }
StliveScript class >> source: aString in: aContext [

	StliveExecution current connectToHome: aContext.
	^ self source: aString named: '' receiver: aContext receiver context: aContext locals: Dictionary new
]

{ #category : 'instance creation' }
StliveScript class >> source: aString named: aName receiver: anObject context: aContext locals: aDictionary [

	^ self new compile: aString named: aName receiver: anObject context: aContext locals: aDictionary
]

{ #category : 'private' }
StliveScript >> bindingFor: aName assigned: isAssigned at: aPosition declaring: declared [

	(locals includesKey: aName) ifTrue: [ ^ locals at: aName ].
	(self class playground includesKey: aName) ifTrue: [ ^ self class playground at: aName ].
	isAssigned ifTrue: [ ^ declared at: aName ifAbsentPut: [ StliveCompiler current newBindingNamed: aName asSymbol ] ].
	aName first isUppercase ifTrue: [ ^ nil ].
	^ StliveError compileError: 'Unknown variable ' , aName at: aPosition
]

{ #category : 'compiling' }
StliveScript >> compile: aString named: aName receiver: anObject context: aContext locals: aDictionary [

	| declared |
	declared := Dictionary new.
	label := aName.
	receiver := anObject.
	context := aContext.
	locals := aContext ifNil: [ Dictionary new ] ifNotNil: [ (self class localsIn: aContext) copy ].
	aDictionary keysAndValuesDo: [ :name :value | locals at: name put: ((StliveCompiler current newBindingNamed: name asSymbol) value: value; yourself) ].
	self setMethod: (StliveCompiler current compileScript: (aString withLineEndings: String cr) receiver: anObject context: aContext variables: [ :name :isAssigned :position |
			 self bindingFor: name asString assigned: isAssigned at: position declaring: declared ]).
	declared keysAndValuesDo: [ :name :binding | self class playground at: name put: binding ].
	StliveServer current servicesDo: [ :each | each scriptCompiled: self ]
]

{ #category : 'accessing' }
StliveScript >> method [

	^ method
]

{ #category : 'probes' }
StliveScript >> rewriteWith: aRewriter [
	"It takes the place of any other, and stays whichever probes I get."

	| others |
	others := (StliveCompiler current probesIn: method) reject: [ :each | each isKindOf: StliveRewriter ].
	self setMethod: (StliveCompiler current setProbes: (others copyWith: aRewriter) in: method)
]

{ #category : 'private' }
StliveScript >> setMethod: aMethod [

	method := aMethod.
	StliveCompiler current label: method with: label.
	method propertyAt: #stliveLocals put: locals
]

{ #category : 'probes' }
StliveScript >> setProbes: someProbes [

	| present wanted |
	present := StliveCompiler current probesIn: method.
	wanted := someProbes asArray , (present select: [ :each | each isKindOf: StliveRewriter ]).
	present asSet = wanted asSet ifFalse: [ self setMethod: (StliveCompiler current setProbes: wanted in: method) ]
]

{ #category : 'evaluating' }
StliveScript >> value [

	context ifNil: [ ^ receiver withArgs: #(  ) executeMethod: method ].
	^ StliveExecution current changingVariablesOf: context do: [ receiver withArgs: #(  ) executeMethod: method ]
]
