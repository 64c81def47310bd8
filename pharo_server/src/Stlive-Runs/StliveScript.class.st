"
I am source text, compiled and ready to run: an expression, a script file, or a breakpoint's condition.

Assigning an undeclared name makes a playground variable, which lasts with the image. Reading one that is unknown is a compile error, unless it is capitalised: a script may define a class and then use it.
"
Class {
	#name : 'StliveScript',
	#superclass : 'Object',
	#instVars : [
		'method',
		'receiver'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveScript class >> playground [
	"The bindings of the playground variables, by name."

	^ StliveStore at: 'playground' ifAbsentPut: [ Dictionary new ]
]

{ #category : 'instance creation' }
StliveScript class >> source: aString in: aContext [

	^ self source: aString named: '' receiver: aContext receiver context: aContext locals: Dictionary new
]

{ #category : 'instance creation' }
StliveScript class >> source: aString named: aName receiver: anObject context: aContext locals: aDictionary [

	^ self new compile: aString named: aName receiver: anObject context: aContext locals: aDictionary
]

{ #category : 'compiling' }
StliveScript >> bindingFor: aName assigned: isAssigned at: aPosition locals: locals declaring: declared [

	(locals includesKey: aName) ifTrue: [
		^ (self platform newBindingNamed: aName asSymbol) value: (locals at: aName); yourself ].
	(self class playground includesKey: aName) ifTrue: [ ^ self class playground at: aName ].
	isAssigned ifTrue: [ ^ declared at: aName ifAbsentPut: [ self platform newBindingNamed: aName asSymbol ] ].
	aName first isUppercase ifTrue: [ ^ nil ].
	^ StliveError compileError: 'Unknown variable ' , aName at: aPosition
]

{ #category : 'compiling' }
StliveScript >> compile: aString named: aName receiver: anObject context: aContext locals: aDictionary [

	| declared |
	declared := Dictionary new.
	receiver := anObject.
	method := self platform compileScript: aString receiver: anObject context: aContext variables: [ :name :isAssigned :position |
		          self bindingFor: name asString assigned: isAssigned at: position locals: aDictionary declaring: declared ].
	self platform label: method with: aName.
	declared keysAndValuesDo: [ :name :binding | self class playground at: name put: binding ]
]

{ #category : 'accessing' }
StliveScript >> method [

	^ method
]

{ #category : 'accessing' }
StliveScript >> platform [

	^ StliveServer current platform
]

{ #category : 'accessing' }
StliveScript >> setProbes: someProbes [

	| name |
	someProbes ifEmpty: [ ^ self ].
	name := self platform labelOfScript: method.
	method := self platform setProbes: someProbes in: method.
	self platform label: method with: name
]

{ #category : 'evaluating' }
StliveScript >> value [

	^ receiver withArgs: #(  ) executeMethod: method
]
