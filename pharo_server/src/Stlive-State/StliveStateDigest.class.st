"
I sum up an object and all that it holds in one number, to tell whether it has changed. Identity does not count. I send nothing to the user's objects, and do not look into classes, code or running things.
"
Class {
	#name : 'StliveStateDigest',
	#superclass : 'Object',
	#instVars : [
		'kinds',
		'pending',
		'numbers',
		'hash',
		'size',
		'classes',
		'methods'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveStateDigest class >> withKinds: anIdentityDictionary [
	"In which I remember how to treat each class."

	^ self new setKinds: anIdentityDictionary
]

{ #category : 'accessing' }
StliveStateDigest >> classes [
	"Those that it holds, and those of its objects."

	^ classes
]

{ #category : 'computing' }
StliveStateDigest >> kindOf: aClass [

	| isOneOf |
	isOneOf := [ :all | all anySatisfy: [ :each | aClass == each or: [ aClass inheritsFrom: each ] ] ].
	(isOneOf value: { Behavior }) ifTrue: [ ^ #class ].
	(isOneOf value: { CompiledCode }) ifTrue: [ ^ #code ].
	(isOneOf value: { Process. Context. Package. SmalltalkImage. Smalltalk globals class. StliveService. StliveServer }) ifTrue: [ ^ #opaque ].
	^ ((isOneOf value: { UndefinedObject. Boolean. Character. Integer. Float. String. ByteArray }) and: [
		   (StliveOrigins current isApplicationPackage: aClass package name) not and: [
			   (StliveOrigins current isApplication: (aClass lookupSelector: #hash)) not ] ])
		  ifTrue: [ #value ]
		  ifFalse: [ #object ]
]

{ #category : 'computing' }
StliveStateDigest >> meet: anObject [

	| class kind |
	class := StliveExecution current classOf: anObject.
	class == SmallInteger ifTrue: [ ^ self mix: anObject ].
	kind := kinds at: class ifAbsentPut: [ (self kindOf: class) -> class name hash ].
	self mix: kind value.
	kind key == #opaque ifTrue: [ ^ self ].
	kind key == #value ifTrue: [ ^ self mix: anObject hash ].
	kind key == #class ifTrue: [ ^ self mix: (classes add: anObject instanceSide) name hash ].
	numbers at: anObject ifPresent: [ :number | ^ self mix: number ].
	numbers at: anObject put: numbers size.
	kind key == #code ifTrue: [ ^ methods := methods copyWith: anObject method ].
	classes add: class.
	pending addLast: anObject
]

{ #category : 'accessing' }
StliveStateDigest >> methods [
	"Those whose blocks it holds."

	^ methods
]

{ #category : 'computing' }
StliveStateDigest >> mix: anInteger [

	hash := hash * 8191 + (anInteger \\ 8796093022151) \\ 8796093022151
]

{ #category : 'computing' }
StliveStateDigest >> of: anObject limit: aCount [
	"nil if it has more than aCount parts."

	^ self of: anObject limit: aCount ifLarger: [ nil ]
]

{ #category : 'private' }
StliveStateDigest >> of: anObject limit: aCount ifLarger: aBlock [
	"The nearest parts come first."

	self meet: anObject.
	[ pending isEmpty ] whileFalse: [
		StliveExecution current partsOf: pending removeFirst do: [ :each |
			(size := size + 1) > aCount ifTrue: [ ^ aBlock value ].
			self meet: each ].
		self mix: 1 ].
	^ hash
]

{ #category : 'computing' }
StliveStateDigest >> ofFirst: aCount partsOf: anObject [

	^ self of: anObject limit: aCount ifLarger: [
		  size := aCount.
		  hash ]
]

{ #category : 'initialization' }
StliveStateDigest >> setKinds: anIdentityDictionary [

	kinds := anIdentityDictionary.
	pending := OrderedCollection new.
	numbers := IdentityDictionary new.
	classes := IdentitySet new.
	methods := #(  ).
	hash := size := 0
]

{ #category : 'accessing' }
StliveStateDigest >> size [

	^ size
]
