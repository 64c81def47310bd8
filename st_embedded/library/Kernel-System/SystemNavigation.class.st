"
Finds methods across the image.
"
Class {
	#name : 'SystemNavigation',
	#superclass : 'Object',
	#category : 'Kernel-System',
	#package : 'Kernel-System'
}

{ #category : 'accessing' }
SystemNavigation class >> default [

	^ self new
]

{ #category : 'finding' }
SystemNavigation >> allBehaviors [

	^ Smalltalk globals allBehaviors
]

{ #category : 'finding' }
SystemNavigation >> allClasses [

	^ Smalltalk globals allClasses
]

{ #category : 'finding' }
SystemNavigation >> allImplementorsOf: selector [

	<primitive: 'Code.allImplementing'>
	^ self primitiveFailed
]

{ #category : 'finding' }
SystemNavigation >> allMethods [

	^ self allBehaviors flatCollect: [ :each | each methods ]
]

{ #category : 'finding' }
SystemNavigation >> allReferencesTo: aSymbolOrVariable [

	<primitive: 'Code.allReferringTo'>
	^ self primitiveFailed
]

{ #category : 'finding' }
SystemNavigation >> allSendersOf: selector [

	^ self allReferencesTo: selector asSymbol
]
