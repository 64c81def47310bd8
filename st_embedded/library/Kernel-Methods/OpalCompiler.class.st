"
Compiles a method, or evaluates a script with a receiver, inside a context or with extra variables.

	OpalCompiler new receiver: 3; evaluate: 'self + 4'
"
Class {
	#name : 'OpalCompiler',
	#superclass : 'Object',
	#instVars : [
		'source',
		'class',
		'receiver',
		'context',
		'bindings',
		'isScripting',
		'failBlock',
		'protocol',
		'permitUndeclared'
	],
	#category : 'Kernel-Methods',
	#package : 'Kernel-Methods'
}

{ #category : 'evaluating' }
OpalCompiler class >> evaluate: aString [

	^ self new evaluate: aString
]

{ #category : 'configuring' }
OpalCompiler >> bindings: aCollection [
	"Variables, or a dictionary from names to values."

	bindings := (aCollection isDictionary ifTrue: [ aCollection associations ] ifFalse: [ aCollection asArray ])
		collect: [ :each | each class == LiteralVariable ifTrue: [ each ] ifFalse: [ LiteralVariable key: each key value: each value ] ]
]

{ #category : 'configuring' }
OpalCompiler >> class: aClass [

	class := aClass
]

{ #category : 'compiling' }
OpalCompiler >> compile [

	^ self compileIfFail: [ :error | self fail: error ]
]

{ #category : 'compiling' }
OpalCompiler >> compile: aString [

	^ self source: aString; compile
]

{ #category : 'private' }
OpalCompiler >> compile: aString in: aClass asScript: aBoolean context: aContext variables: anArray [

	<primitive: 'Code.compile'>
	^ self primitiveFailed
]

{ #category : 'compiling' }
OpalCompiler >> compileIfFail: aBlock [

	| result |
	result := self compile: source asString in: class asScript: isScripting context: context variables: bindings.
	result isArray ifTrue: [ ^ aBlock value: (CodeError new messageText: result first; position: result last) ].
	(permitUndeclared ifNil: [ isScripting not ]) ifTrue: [ ^ result ].
	result undeclaredReferences do: [ :each |
		^ aBlock value: (CodeError new messageText: 'Undeclared variable ' , each first name; position: each second) ].
	^ result
]

{ #category : 'configuring' }
OpalCompiler >> context: aContext [

	context := aContext.
	aContext ifNil: [ ^ self ].
	receiver := aContext receiver.
	class := aContext methodClass
]

{ #category : 'compiling' }
OpalCompiler >> evaluate [

	isScripting := true.
	^ receiver withArgs: #() executeMethod: (self compileIfFail: [ :error | ^ self fail: error ])
]

{ #category : 'compiling' }
OpalCompiler >> evaluate: aString [

	^ self source: aString; evaluate
]

{ #category : 'private' }
OpalCompiler >> fail: aCodeError [

	^ failBlock ifNil: [ aCodeError signal ] ifNotNil: [ failBlock cull: aCodeError ]
]

{ #category : 'configuring' }
OpalCompiler >> failBlock: aBlock [

	failBlock := aBlock
]

{ #category : 'initialization' }
OpalCompiler >> initialize [

	class := UndefinedObject.
	bindings := #().
	isScripting := false
]

{ #category : 'compiling' }
OpalCompiler >> install [

	| method |
	method := self compileIfFail: [ :error | ^ self fail: error ].
	class addAndClassifySelector: method selector withMethod: method inProtocol: protocol.
	^ method
]

{ #category : 'compiling' }
OpalCompiler >> install: aString [

	^ self source: aString; install
]

{ #category : 'configuring' }
OpalCompiler >> isScripting: aBoolean [

	isScripting := aBoolean
]

{ #category : 'configuring' }
OpalCompiler >> logged: aBoolean [
	"There is no changes file to log to."
]

{ #category : 'configuring' }
OpalCompiler >> noPattern: aBoolean [

	isScripting := aBoolean
]

{ #category : 'configuring' }
OpalCompiler >> permitUndeclared: aBoolean [

	permitUndeclared := aBoolean
]

{ #category : 'configuring' }
OpalCompiler >> protocol: aProtocol [

	protocol := aProtocol
]

{ #category : 'configuring' }
OpalCompiler >> receiver: anObject [

	receiver := anObject.
	class := anObject class
]

{ #category : 'configuring' }
OpalCompiler >> source: aString [

	source := aString
]
