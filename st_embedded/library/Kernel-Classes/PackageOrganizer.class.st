"
Finds, adds and removes packages.
"
Class {
	#name : 'PackageOrganizer',
	#superclass : 'Object',
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}

{ #category : 'accessing' }
PackageOrganizer class >> default [

	^ self new
]

{ #category : 'adding and removing' }
PackageOrganizer >> ensurePackage: aPackage [

	aPackage isString ifFalse: [ ^ self ensurePackage: aPackage name ].
	self package: aPackage exists: true.
	^ Package named: aPackage
]

{ #category : 'testing' }
PackageOrganizer >> hasPackage: aPackage [

	<primitive: 'Package.exists'>
	^ self hasPackage: aPackage name
]

{ #category : 'private' }
PackageOrganizer >> package: name exists: aBoolean [

	<primitive: 'Package.setExists'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
PackageOrganizer >> packageNamed: name [

	^ self packageNamed: name ifAbsent: [ NotFound signalFor: name ]
]

{ #category : 'accessing' }
PackageOrganizer >> packageNamed: name ifAbsent: aBlock [

	^ (self hasPackage: name) ifTrue: [ Package named: name ] ifFalse: [ aBlock value ]
]

{ #category : 'accessing' }
PackageOrganizer >> packageNames [

	<primitive: 'Package.names'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
PackageOrganizer >> packages [

	^ self packageNames collect: [ :each | Package named: each ]
]

{ #category : 'adding and removing' }
PackageOrganizer >> removePackage: aPackage [

	aPackage isString ifTrue: [ ^ self removePackage: (Package named: aPackage) ].
	aPackage extensionMethods do: [ :each | each removeFromSystem ].
	aPackage definedClasses do: [ :each | each removeFromSystem ].
	self package: aPackage name exists: false
]
