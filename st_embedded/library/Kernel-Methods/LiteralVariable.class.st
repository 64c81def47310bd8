"
A named place that code holds directly: a global, a class or pool variable, a playground variable, or a variable of a context that code is evaluated in.
"
Class {
	#name : 'LiteralVariable',
	#superclass : 'Object',
	#category : 'Kernel-Methods',
	#package : 'Kernel-Methods'
}

{ #category : 'instance creation' }
LiteralVariable class >> key: name value: anObject [

	<primitive: 'Variable.new'>
	^ self primitiveFailed
]

{ #category : 'instance creation' }
LiteralVariable class >> named: name [

	^ self key: name value: nil
]

{ #category : 'testing' }
LiteralVariable >> isArgumentVariable [

	<primitive: 'Variable.isArgument'>
	^ false
]

{ #category : 'testing' }
LiteralVariable >> isDeclared [

	<primitive: 'Variable.isDeclared'>
	^ self primitiveFailed
]

{ #category : 'testing' }
LiteralVariable >> isUndeclaredVariable [

	^ self isDeclared not
]

{ #category : 'testing' }
LiteralVariable >> isVariableBinding [

	^ true
]

{ #category : 'accessing' }
LiteralVariable >> key [

	<primitive: 'Variable.name'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
LiteralVariable >> name [

	<primitive: 'Variable.name'>
	^ self primitiveFailed
]

{ #category : 'printing' }
LiteralVariable >> printOn: aStream [

	aStream print: self name; nextPutAll: '->'; print: self read
]

{ #category : 'accessing' }
LiteralVariable >> read [

	<primitive: 'Variable.value'>
	^ self primitiveFailed
]

{ #category : 'sent by the interpreter' }
LiteralVariable >> undeclaredRead [

	(PharoOnly covers: self name) ifTrue: [ ^ PharoOnly signalFor: self name asString ].
	^ UndeclaredVariableRead new variable: self; signal
]

{ #category : 'sent by the interpreter' }
LiteralVariable >> undeclaredWrite: anObject [

	^ UndeclaredVariableWrite new variable: self; signal
]

{ #category : 'accessing' }
LiteralVariable >> usingMethods [

	^ SystemNavigation default allReferencesTo: self
]

{ #category : 'accessing' }
LiteralVariable >> value [

	<primitive: 'Variable.value'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
LiteralVariable >> value: anObject [

	<primitive: 'Variable.setValue'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
LiteralVariable >> write: anObject [

	<primitive: 'Variable.setValue'>
	^ self primitiveFailed
]
