Extension { #name : 'Object' }

{ #category : '*Kernel-Reflection-dependents' }
Object >> addDependent: anObject [

	DependentsTable at: self put: ((self dependents reject: [ :each | each == anObject ]) copyWith: anObject).
	^ anObject
]

{ #category : '*Kernel-Reflection-reflection' }
Object >> changeClassTo: aClass [

	<primitive: 'Object.changeClass'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Reflection-dependents' }
Object >> changed [

	self changed: self
]

{ #category : '*Kernel-Reflection-dependents' }
Object >> changed: anAspect [

	self dependents do: [ :each | each update: anAspect ]
]

{ #category : '*Kernel-Reflection-dependents' }
Object >> changed: anAspect with: anObject [

	self dependents do: [ :each | each update: anAspect with: anObject ]
]

{ #category : '*Kernel-Reflection-dependents' }
Object >> dependents [

	^ DependentsTable at: self
]

{ #category : '*Kernel-Reflection-reflection' }
Object >> instVarAt: index [

	<primitive: 'Object.slotAt'>
	^ self errorSubscriptBounds: index
]

{ #category : '*Kernel-Reflection-reflection' }
Object >> instVarAt: index put: value [

	<primitive: 'Object.slotAtPut'>
	^ self errorSubscriptBounds: index
]

{ #category : '*Kernel-Reflection-reflection' }
Object >> instVarNamed: name [

	^ self instVarAt: (self class indexOfSlotNamed: name)
]

{ #category : '*Kernel-Reflection-reflection' }
Object >> instVarNamed: name put: value [

	^ self instVarAt: (self class indexOfSlotNamed: name) put: value
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isArray [

	^ false
]

{ #category : '*Kernel-Reflection' }
Object >> isAssociation [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isBehavior [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isBlock [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isCharacter [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isClass [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isClosure [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isCollection [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isCompiledBlock [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isCompiledCode [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isCompiledMethod [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isContext [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isDictionary [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isFloat [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isFraction [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isInteger [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isInterval [

	^ false
]

{ #category : '*Kernel-Reflection-reflection' }
Object >> isKindOf: aClass [

	<primitive: 'Object.isKindOf'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isLiteral [

	^ false
]

{ #category : '*Kernel-Reflection-reflection' }
Object >> isMemberOf: aClass [

	^ self class == aClass
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isMessageSend [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isNumber [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isSelfEvaluating [

	^ self isLiteral
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isStream [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isString [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isSymbol [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isTrait [

	^ false
]

{ #category : '*Kernel-Reflection-testing' }
Object >> isVariableBinding [

	^ false
]

{ #category : '*Kernel-Reflection-message performing' }
Object >> perform: selector [

	<primitive: 'Object.perform'>
	^ self errorPerforming: selector
]

{ #category : '*Kernel-Reflection-message performing' }
Object >> perform: selector with: first [

	<primitive: 'Object.perform'>
	^ self errorPerforming: selector
]

{ #category : '*Kernel-Reflection-message performing' }
Object >> perform: selector with: first with: second [

	<primitive: 'Object.perform'>
	^ self errorPerforming: selector
]

{ #category : '*Kernel-Reflection-message performing' }
Object >> perform: selector with: first with: second with: third [

	<primitive: 'Object.perform'>
	^ self errorPerforming: selector
]

{ #category : '*Kernel-Reflection' }
Object >> perform: selector with: first with: second with: third with: fourth [

	<primitive: 'Object.perform'>
	^ self errorPerforming: selector
]

{ #category : '*Kernel-Reflection-message performing' }
Object >> perform: selector withArguments: anArray [

	<primitive: 'Object.performWithArguments'>
	^ self errorPerforming: selector
]

{ #category : '*Kernel-Reflection-message performing' }
Object >> perform: selector withArguments: anArray inSuperclass: aClass [

	<primitive: 'Object.performInClass'>
	^ self errorPerforming: selector
]

{ #category : '*Kernel-Reflection-message performing' }
Object >> perform: selector withEnoughArguments: anArray [

	^ self perform: selector withArguments: (anArray first: selector numArgs)
]

{ #category : '*Kernel-Reflection-reflection' }
Object >> primitiveChangeClassTo: anObject [

	^ anObject class adoptInstance: self
]

{ #category : '*Kernel-Reflection-dependents' }
Object >> release [

	DependentsTable at: self put: #(  )
]

{ #category : '*Kernel-Reflection-dependents' }
Object >> removeDependent: anObject [

	DependentsTable at: self put: (self dependents reject: [ :each | each == anObject ]).
	^ anObject
]

{ #category : '*Kernel-Reflection-reflection' }
Object >> respondsTo: selector [

	<primitive: 'Object.respondsTo'>
	^ self primitiveFailed
]

{ #category : '*Kernel-Reflection-dependents' }
Object >> update: anAspect [
	"An object that I depend on has changed."
]

{ #category : '*Kernel-Reflection-dependents' }
Object >> update: anAspect with: anObject [

	self update: anAspect
]
