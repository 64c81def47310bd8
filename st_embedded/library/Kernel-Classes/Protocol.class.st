"
A named group of the methods of a class. A name that starts with `*` puts them into another package.
"
Class {
	#name : 'Protocol',
	#superclass : 'Object',
	#instVars : [
		'name',
		'owner'
	],
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'accessing' }
Protocol class >> nameOf: aProtocolOrString [

	^ aProtocolOrString isString ifTrue: [ aProtocolOrString ] ifFalse: [ aProtocolOrString name ]
]

{ #category : 'instance creation' }
Protocol class >> named: aString in: aClass [

	^ self new setName: aString owner: aClass
]

{ #category : 'accessing' }
Protocol class >> unclassified [

	^ #'as yet unclassified'
]

{ #category : 'accessing' }
Protocol >> isExtensionProtocol [

	^ name beginsWith: '*'
]

{ #category : 'accessing' }
Protocol >> methodSelectors [

	^ owner selectorsInProtocol: name
]

{ #category : 'accessing' }
Protocol >> name [

	^ name
]

{ #category : 'initialization' }
Protocol >> setName: aString owner: aClass [

	name := aString.
	owner := aClass
]
