"
I write down an object and all that it holds, so that two images can compare their values. I run none of the object's own code.
There is no fingerprint of something large, or of something that stands for a running thing, such as a process.
"
Class {
	#name : 'StliveFingerprint',
	#superclass : 'Object',
	#instVars : [
		'stream',
		'numbers'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveFingerprint class >> of: anObject [

	^ self new of: anObject
]

{ #category : 'private' }
StliveFingerprint >> describe: anObject ifUnknown: aBlock [

	| class |
	class := StliveExecution current classOf: anObject.
	stream nextPutAll: class name; space.
	({ UndefinedObject. Number. Boolean. Character. String. ByteArray. Behavior } anySatisfy: [ :each | class includesBehavior: each ])
		ifTrue: [ ^ stream print: anObject; space ].
	numbers at: anObject ifPresent: [ :number | ^ stream print: number; space ].
	numbers at: anObject put: numbers size.
	(numbers size > 2000 or: [ { Process. Context. BlockClosure. CompiledCode } anySatisfy: [ :each | class includesBehavior: each ] ]) ifTrue: aBlock.
	class allInstVarNames do: [ :each | self describe: (StliveExecution current slotNamed: each of: anObject) ifUnknown: aBlock ].
	class isVariable ifTrue: [
		anObject basicSize > 10000 ifTrue: aBlock.
		1 to: anObject basicSize do: [ :index | self describe: (anObject basicAt: index) ifUnknown: aBlock ] ].
	stream nextPut: $.
]

{ #category : 'accessing' }
StliveFingerprint >> of: anObject [

	stream := String new writeStream.
	numbers := IdentityDictionary new.
	self describe: anObject ifUnknown: [ ^ nil ].
	^ stream contents
]
