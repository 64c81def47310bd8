Extension { #name : 'String' }

{ #category : '*Kernel-Classes' }
String >> asClass [

	^ Smalltalk globals at: self asSymbol
]

{ #category : '*Kernel-Classes' }
String >> asPackage [

	^ PackageOrganizer default packageNamed: self
]

{ #category : '*Kernel-Classes' }
String >> asSlot [

	^ InstanceVariableSlot named: self
]
