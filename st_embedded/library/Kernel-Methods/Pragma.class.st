"
An annotation of a method, such as `<example>`.
"
Class {
	#name : 'Pragma',
	#superclass : 'Object',
	#instVars : [
		'selector',
		'arguments',
		'method'
	],
	#category : 'Kernel-Methods',
	#package : 'Kernel-Methods'
}

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol [

	^ self allNamed: aSymbol among: (SystemNavigation default allSendersOf: aSymbol)
]

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol among: methods [

	^ methods asArray flatCollect: [ :method | method pragmas select: [ :each | each selector == aSymbol ] ]
]

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol from: subclass to: superclass [

	| classes |
	classes := subclass withAllSuperclasses.
	^ (classes first: (classes indexOf: superclass)) flatCollect: [ :each | self allNamed: aSymbol in: each ]
]

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol in: aClass [

	^ self allNamed: aSymbol among: aClass methods
]

{ #category : 'instance creation' }
Pragma class >> selector: aSymbol arguments: anArray method: aMethod [

	^ self new setSelector: aSymbol arguments: anArray method: aMethod
]

{ #category : 'accessing' }
Pragma >> argumentAt: index [

	^ arguments at: index
]

{ #category : 'accessing' }
Pragma >> arguments [

	^ arguments
]

{ #category : 'accessing' }
Pragma >> message [

	^ Message selector: selector arguments: arguments
]

{ #category : 'accessing' }
Pragma >> method [

	^ method
]

{ #category : 'accessing' }
Pragma >> methodClass [

	^ method methodClass
]

{ #category : 'accessing' }
Pragma >> methodSelector [

	^ method selector
]

{ #category : 'accessing' }
Pragma >> numArgs [

	^ arguments size
]

{ #category : 'printing' }
Pragma >> printOn: aStream [

	aStream nextPut: $<; print: self message; nextPut: $>
]

{ #category : 'accessing' }
Pragma >> selector [

	^ selector
]

{ #category : 'accessing' }
Pragma >> sendTo: anObject [

	^ self message sendTo: anObject
]

{ #category : 'initialization' }
Pragma >> setSelector: aSymbol arguments: anArray method: aMethod [

	selector := aSymbol.
	arguments := anArray.
	method := aMethod
]
