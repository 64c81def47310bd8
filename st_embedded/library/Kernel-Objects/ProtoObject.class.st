"
The root of the hierarchy: identity, and little else, so that a proxy can inherit from me and catch almost every message.
"
Class {
	#name : 'ProtoObject',
	#superclass : 'nil',
	#category : 'Kernel-Objects',
	#package : 'Kernel-Objects'
}

{ #category : 'comparing' }
ProtoObject >> == anObject [

	<primitive: 'Object.identical'>
	^ self primitiveFailed
]

{ #category : 'comparing' }
ProtoObject >> basicIdentityHash [

	<primitive: 'Object.identityHash'>
	^ self primitiveFailed
]

{ #category : 'reflection' }
ProtoObject >> become: anObject [

	<primitive: 'Object.exchange'>
	^ self error: 'The embedded runtime can only swap two objects of the same layout'
]

{ #category : 'reflection' }
ProtoObject >> class [

	<primitive: 'Object.class'>
	^ self primitiveFailed
]

{ #category : 'error handling' }
ProtoObject >> doesNotUnderstand: aMessage [

	^ MessageNotUnderstood new message: aMessage; receiver: self; signal
]

{ #category : 'reflection' }
ProtoObject >> executeMethod: aMethod [

	^ self withArgs: #() executeMethod: aMethod
]

{ #category : 'comparing' }
ProtoObject >> identityHash [

	<primitive: 'Object.identityHash'>
	^ self primitiveFailed
]

{ #category : 'testing' }
ProtoObject >> ifNil: nilBlock [

	^ self
]

{ #category : 'testing' }
ProtoObject >> ifNil: nilBlock ifNotNil: aBlock [

	^ aBlock cull: self
]

{ #category : 'testing' }
ProtoObject >> ifNotNil: aBlock [

	^ aBlock cull: self
]

{ #category : 'testing' }
ProtoObject >> ifNotNil: aBlock ifNil: nilBlock [

	^ aBlock cull: self
]

{ #category : 'initialization' }
ProtoObject >> initialize [
	"Sent to every instance that `new` makes."
]

{ #category : 'testing' }
ProtoObject >> isNil [

	^ false
]

{ #category : 'testing' }
ProtoObject >> isNotNil [

	^ true
]

{ #category : 'error handling' }
ProtoObject >> mustBeBoolean [

	^ NonBooleanReceiver new object: self; signal: 'proceed for truth.'
]

{ #category : 'testing' }
ProtoObject >> notNil [

	^ true
]

{ #category : 'reflection' }
ProtoObject >> pointersTo [

	<primitive: 'Object.referrers'>
	^ self primitiveFailed
]

{ #category : 'error handling' }
ProtoObject >> primitiveFailed [

	^ PrimitiveFailed signalFor: thisContext sender selector
]

{ #category : 'reflection' }
ProtoObject >> withArgs: anArray executeMethod: aMethod [

	<primitive: 'Object.executeMethod'>
	^ self primitiveFailed
]

{ #category : 'comparing' }
ProtoObject >> ~~ anObject [

	^ self ~~ anObject
]
