"
The class of nil.
"
Class {
	#name : 'UndefinedObject',
	#superclass : 'Object',
	#category : 'Kernel-Objects',
	#package : 'Kernel-Objects'
}

{ #category : 'subclass creation' }
UndefinedObject >> << aSymbol [

	^ ShiftClassBuilder new superclass: nil; name: aSymbol
]

{ #category : 'exceptions' }
UndefinedObject >> handleSignal: anException [
	"The search for a handler has run off the stack."

	^ anException resumeUnchecked: anException defaultAction
]

{ #category : 'testing' }
UndefinedObject >> ifNil: nilBlock [

	^ nilBlock value
]

{ #category : 'testing' }
UndefinedObject >> ifNil: nilBlock ifNotNil: aBlock [

	^ nilBlock value
]

{ #category : 'testing' }
UndefinedObject >> ifNotNil: aBlock [

	^ nil
]

{ #category : 'testing' }
UndefinedObject >> ifNotNil: aBlock ifNil: nilBlock [

	^ nilBlock value
]

{ #category : 'testing' }
UndefinedObject >> isEmptyOrNil [

	^ true
]

{ #category : 'testing' }
UndefinedObject >> isLiteral [

	^ true
]

{ #category : 'testing' }
UndefinedObject >> isNil [

	^ true
]

{ #category : 'testing' }
UndefinedObject >> isNotNil [

	^ false
]

{ #category : 'testing' }
UndefinedObject >> notNil [

	^ false
]

{ #category : 'printing' }
UndefinedObject >> printOn: aStream [

	aStream nextPutAll: 'nil'
]
