"
What nearly every object can do: compare, copy, print, reflect and report errors.
"
Class {
	#name : 'Object',
	#superclass : 'ProtoObject',
	#category : 'Kernel-Objects',
	#package : 'Kernel-Objects'
}

{ #category : 'converting' }
Object >> -> anObject [

	<primitive: 'Association.new'>
	^ Association key: self value: anObject
]

{ #category : 'comparing' }
Object >> = anObject [

	<primitive: 'Object.identical'>
	^ self primitiveFailed
]

{ #category : 'converting' }
Object >> as: aClass [

	^ aClass newFrom: self
]

{ #category : 'converting' }
Object >> asString [

	^ self printString
]

{ #category : 'error handling' }
Object >> assert: aBlock [

	self assert: aBlock description: 'Assertion failed'
]

{ #category : 'error handling' }
Object >> assert: aBlock description: description [

	aBlock value ifFalse: [ AssertionFailure signal: description value ]
]

{ #category : 'accessing' }
Object >> at: index [

	<primitive: 'Object.at'>
	^ self errorAccessing: index
]

{ #category : 'accessing' }
Object >> at: index put: value [

	<primitive: 'Object.atPut'>
	^ self errorStoringAt: index
]

{ #category : 'accessing' }
Object >> basicAt: index [

	<primitive: 'Object.at'>
	^ self errorAccessing: index
]

{ #category : 'accessing' }
Object >> basicAt: index put: value [

	<primitive: 'Object.atPut'>
	^ self errorStoringAt: index
]

{ #category : 'accessing' }
Object >> basicSize [

	<primitive: 'Object.size'>
	^ self primitiveFailed
]

{ #category : 'control' }
Object >> caseOf: cases [

	^ self caseOf: cases otherwise: [ self error: 'Case not found (' , self printString , '), and no otherwise clause' ]
]

{ #category : 'control' }
Object >> caseOf: cases otherwise: aBlock [
	"Each case is an association of two blocks: what to compare me with, and what to do."
	^ (cases detect: [ :each | each key value = self ] ifNone: [ ^ aBlock cull: self ]) value value
]

{ #category : 'printing' }
Object >> className [

	^ self class name asString
]

{ #category : 'copying' }
Object >> clone [

	<primitive: 'Object.shallowCopy'>
	^ self primitiveFailed
]

{ #category : 'copying' }
Object >> copy [

	^ self shallowCopy postCopy
]

{ #category : 'copying' }
Object >> copyFrom: anObject [

	(self class allInstVarNames intersection: anObject class allInstVarNames)
		do: [ :name | self instVarNamed: name put: (anObject instVarNamed: name) ]
]

{ #category : 'copying' }
Object >> copyPartsWith: partBlock noting: copyBlock [

	| copy |
	copy := self shallowCopy.
	copy == self ifTrue: [ ^ self ].
	copyBlock value: copy.
	1 to: self class instSize do: [ :index | copy instVarAt: index put: (partBlock value: (self instVarAt: index)) ].
	self class isBits ifFalse: [
		1 to: self basicSize do: [ :index | copy basicAt: index put: (partBlock value: (self basicAt: index)) ] ].
	(copy respondsTo: #rehash) ifTrue: [ copy rehash ].
	^ copy
]

{ #category : 'copying' }
Object >> deepCopy [

	^ self copyPartsWith: [ :part | part deepCopy ] noting: [ :copy |  ]
]

{ #category : 'debugging' }
Object >> deprecated: explanation [

	Deprecation new context: thisContext sender; explanation: explanation; signal
]

{ #category : 'debugging' }
Object >> deprecated: explanation on: date in: version [

	Deprecation new context: thisContext sender; explanation: explanation; signal
]

{ #category : 'debugging' }
Object >> deprecated: explanation transformWith: rule [

	Deprecation new context: thisContext sender; explanation: explanation; signal
]

{ #category : 'printing' }
Object >> displayString [

	^ String streamContents: [ :stream | self displayStringOn: stream ]
]

{ #category : 'printing' }
Object >> displayStringLimitedTo: limit [

	^ self printStringLimitedTo: limit using: [ :stream | self displayStringOn: stream ]
]

{ #category : 'printing' }
Object >> displayStringOn: aStream [

	self printOn: aStream
]

{ #category : 'error handling' }
Object >> doesNotUnderstand: aMessage [
	"Resuming the unhandled error sends the message again: the method may exist by then."

	| exception resumeValue |
	exception := MessageNotUnderstood new message: aMessage; receiver: self.
	resumeValue := exception signal.
	^ exception reachedDefaultHandler ifTrue: [ aMessage sentTo: self ] ifFalse: [ resumeValue ]
]

{ #category : 'error handling' }
Object >> error [

	^ self error: 'Error!'
]

{ #category : 'error handling' }
Object >> error: messageText [

	^ Error new signal: messageText
]

{ #category : 'error handling' }
Object >> errorAccessing: index [

	self class isVariable ifFalse: [ ^ self error: 'Instances of ' , self class name , ' are not indexable' ].
	index isInteger ifFalse: [ ^ self error: 'only integers should be used as indices' ].
	^ self errorSubscriptBounds: index
]

{ #category : 'error handling' }
Object >> errorPerforming: selector [

	^ self error: (selector isSymbol ifTrue: [ 'incorrect number of arguments' ] ifFalse: [ 'selector argument must be a Symbol' ])
]

{ #category : 'error handling' }
Object >> errorStoringAt: index [

	(index isInteger and: [ index between: 1 and: self basicSize ]) ifFalse: [ ^ self errorAccessing: index ].
	^ self error: 'Improper store into indexable object'
]

{ #category : 'error handling' }
Object >> errorSubscriptBounds: index [

	^ SubscriptOutOfBounds signalFor: index lowerBound: nil upperBound: nil in: self
]

{ #category : 'error handling' }
Object >> explicitRequirement [
	"A trait's requirement is met by a method that the using class inherits."

	| context |
	context := thisContext sender.
	(context methodClass superclass ifNotNil: [ :class | class lookupSelector: context selector ])
		ifNotNil: [ :method | context return: (self withArgs: context arguments executeMethod: method) ].
	^ self error: 'Explicitly required method'
]

{ #category : 'debugging' }
Object >> flag: aSymbol [
	"Marks a method, so that the senders of the symbol find it."
]

{ #category : 'printing' }
Object >> fullPrintString [

	^ String streamContents: [ :stream | self printOn: stream ]
]

{ #category : 'debugging' }
Object >> halt [

	Halt now
]

{ #category : 'debugging' }
Object >> halt: messageText [

	Halt now: messageText
]

{ #category : 'debugging' }
Object >> haltIf: condition [

	((condition isBlock ifTrue: [ condition cull: self ] ifFalse: [ condition ])) ifTrue: [ Halt now ]
]

{ #category : 'comparing' }
Object >> hash [

	<primitive: 'Object.identityHash'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Object >> in: aBlock [

	^ aBlock value: self
]

{ #category : 'comparing' }
Object >> literalEqual: other [

	^ self class == other class and: [ self = other ]
]

{ #category : 'error handling' }
Object >> notYetImplemented [

	^ NotYetImplemented signalFor: thisContext sender selector
]

{ #category : 'error handling' }
Object >> notify: messageText [

	^ Warning signal: messageText
]

{ #category : 'copying' }
Object >> postCopy [

	^ self
]

{ #category : 'printing' }
Object >> printOn: aStream [

	| title |
	title := self class name.
	aStream nextPutAll: (title first isVowel ifTrue: [ 'an ' ] ifFalse: [ 'a ' ]); nextPutAll: title
]

{ #category : 'printing' }
Object >> printString [

	^ self printStringLimitedTo: 50000
]

{ #category : 'printing' }
Object >> printStringLimitedTo: limit [

	^ self printStringLimitedTo: limit using: [ :stream | self printOn: stream ]
]

{ #category : 'printing' }
Object >> printStringLimitedTo: limit using: printBlock [

	| text |
	text := String streamContents: printBlock limitedTo: limit + 1.
	^ text size <= limit ifTrue: [ text ] ifFalse: [ (text first: (limit - 4 max: 0)) , '[..]' ]
]

{ #category : 'error handling' }
Object >> requirement [

	^ self error: 'Implicitly required method'
]

{ #category : 'copying' }
Object >> shallowCopy [

	<primitive: 'Object.shallowCopy'>
	^ self primitiveFailed
]

{ #category : 'error handling' }
Object >> shouldBeImplemented [

	^ ShouldBeImplemented signalFor: thisContext sender selector
]

{ #category : 'error handling' }
Object >> shouldNotImplement [

	^ ShouldNotImplement signalFor: thisContext sender selector
]

{ #category : 'accessing' }
Object >> size [

	<primitive: 'Sequence.size'>
	^ self errorAccessing: 1
]

{ #category : 'accessing' }
Object >> species [

	<primitive: 'Object.class'>
	^ self primitiveFailed
]

{ #category : 'printing' }
Object >> storeOn: aStream [

	self isSelfEvaluating ifTrue: [ ^ self printOn: aStream ].
	aStream nextPut: $(; nextPutAll: self class name; nextPutAll: ' basicNew'.
	1 to: self class instSize do: [ :index |
		aStream nextPutAll: ' instVarAt: '; print: index; nextPutAll: ' put: '; store: (self instVarAt: index); nextPut: $; ].
	aStream nextPutAll: ' yourself)'
]

{ #category : 'printing' }
Object >> storeString [

	^ String streamContents: [ :stream | self storeOn: stream ]
]

{ #category : 'error handling' }
Object >> subclassResponsibility [

	^ SubclassResponsibility signalFor: thisContext sender selector
]

{ #category : 'accessing' }
Object >> value [

	^ self
]

{ #category : 'copying' }
Object >> veryDeepCopy [

	^ self veryDeepCopyWith: IdentityDictionary new
]

{ #category : 'copying' }
Object >> veryDeepCopyWith: copies [

	^ copies at: self ifAbsent: [
		self copyPartsWith: [ :part | part veryDeepCopyWith: copies ] noting: [ :copy | copies at: self put: copy ] ]
]

{ #category : 'accessing' }
Object >> yourself [

	^ self
]

{ #category : 'comparing' }
Object >> ~= anObject [

	^ (self = anObject) not
]
