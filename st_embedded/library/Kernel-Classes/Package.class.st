"
A named set of classes and extension methods. I am only a view: two packages of one name are equal.
"
Class {
	#name : 'Package',
	#superclass : 'Object',
	#instVars : [
		'name'
	],
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'accessing' }
Package class >> nameForProtocol: aString [

	<primitive: 'Package.ofProtocol'>
	^ self primitiveFailed
]

{ #category : 'instance creation' }
Package class >> named: aString [

	^ self new setName: aString asSymbol
]

{ #category : 'accessing' }
Package class >> organizer [

	^ PackageOrganizer default
]

{ #category : 'comparing' }
Package >> = other [

	^ self class == other class and: [ name == other name ]
]

{ #category : 'accessing' }
Package >> classes [

	^ self definedClasses , self extendedClasses
]

{ #category : 'private' }
Package >> classesOf: aSymbol [

	<primitive: 'Package.classes'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Package >> definedClassNames [

	^ self definedClasses collect: [ :each | each name ]
]

{ #category : 'accessing' }
Package >> definedClasses [

	^ self classesOf: name
]

{ #category : 'accessing' }
Package >> extendedClasses [

	^ (self extensionMethods collect: [ :each | each methodClass instanceSide ]) asSet asArray
]

{ #category : 'accessing' }
Package >> extensionMethods [

	^ self extensionMethodsOf: name
]

{ #category : 'private' }
Package >> extensionMethodsOf: aSymbol [

	<primitive: 'Package.extensionMethods'>
	^ self primitiveFailed
]

{ #category : 'comparing' }
Package >> hash [

	^ name hash
]

{ #category : 'testing' }
Package >> isEmpty [

	^ self classes isEmpty
]

{ #category : 'accessing' }
Package >> methods [

	| own |
	own := self definedClasses flatCollect: [ :each | each localMethods , each class localMethods ].
	^ (own reject: [ :each | each isExtension ]) , self extensionMethods
]

{ #category : 'accessing' }
Package >> name [

	^ name
]

{ #category : 'printing' }
Package >> printOn: aStream [

	aStream nextPutAll: 'a Package('; nextPutAll: name; nextPut: $)
]

{ #category : 'removing' }
Package >> removeFromSystem [

	PackageOrganizer default removePackage: self
]

{ #category : 'initialization' }
Package >> setName: aSymbol [

	name := aSymbol
]
