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
	(self isPlain: class) ifTrue: [ ^ stream print: anObject; space ].
	numbers at: anObject ifPresent: [ :number | ^ stream print: number; space ].
	numbers at: anObject put: numbers size.
	(numbers size > 10000 or: [ { Process. Context. CompiledCode } anySatisfy: [ :each | class includesBehavior: each ] ]) ifTrue: aBlock.
	(class isVariable and: [ anObject basicSize > 10000 ]) ifTrue: aBlock.
	(class includesBehavior: BlockClosure)
		ifTrue: [ self describeBlock: anObject ifUnknown: aBlock ]
		ifFalse: [ self partsOf: anObject class: class do: [ :each | self describe: each ifUnknown: aBlock ] ].
	stream nextPut: $.
]

{ #category : 'private' }
StliveFingerprint >> describeBlock: aClosure ifUnknown: aBlock [
	"Its text, its receiver, and what it has captured."

	stream print: aClosure; space.
	StliveExecution current partsOf: aClosure do: [ :each |
		({ Context. CompiledCode } anySatisfy: [ :kind | (StliveExecution current classOf: each) includesBehavior: kind ]) ifFalse: [
			self describe: each ifUnknown: aBlock ] ]
]

{ #category : 'private' }
StliveFingerprint >> isPlain: aClass [

	^ { UndefinedObject. Number. Boolean. Character. String. ByteArray. Behavior } anySatisfy: [ :each | aClass includesBehavior: each ]
]

{ #category : 'accessing' }
StliveFingerprint >> of: anObject [

	stream := String new writeStream.
	numbers := IdentityDictionary new.
	self describe: anObject ifUnknown: [ ^ nil ].
	^ stream contents
]

{ #category : 'private' }
StliveFingerprint >> partsOf: anObject class: aClass do: aBlock [
	"Each image gives its objects other identity hashes, so what is laid out by those is sorted where it can be."

	| keys |
	keys := aClass == IdentityDictionary ifTrue: [ anObject keys ] ifFalse: [ aClass == IdentitySet ifTrue: [ anObject ] ].
	(keys notNil and: [ keys allSatisfy: [ :each | self isPlain: (StliveExecution current classOf: each) ] ]) ifFalse: [
		^ StliveExecution current partsOf: anObject do: aBlock ].
	(keys asArray sorted: [ :a :b | a printString <= b printString ]) do: [ :each |
		aBlock value: each.
		aClass == IdentityDictionary ifTrue: [ aBlock value: (anObject at: each) ] ]
]
