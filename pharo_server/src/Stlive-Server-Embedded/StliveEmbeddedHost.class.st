"
I am the host on the embedded runtime.
"
Class {
	#name : 'StliveEmbeddedHost',
	#superclass : 'StliveHost',
	#category : 'Stlive-Server-Embedded',
	#package : 'Stlive-Server-Embedded'
}

{ #category : 'runtime' }
StliveEmbeddedHost >> environmentAt: aName [

	^ Smalltalk environmentVariableAt: aName
]

{ #category : 'runtime' }
StliveEmbeddedHost >> listenOn: aPort [

	^ StliveEmbeddedChannel on: (LoopbackSocket listenOn: aPort)
]

{ #category : 'runtime' }
StliveEmbeddedHost >> prepareLaunchedImage [

	Smalltalk omitFromSnapshots: { StliveServer. StliveService } , (StliveService allSubclasses asArray flatCollect: [ :each | each transientClasses ])
]

{ #category : 'runtime' }
StliveEmbeddedHost >> quit [

	Smalltalk snapshot: false andQuit: true
]

{ #category : 'runtime' }
StliveEmbeddedHost >> runtimeName [

	^ 'embedded'
]

{ #category : 'runtime' }
StliveEmbeddedHost >> saveImage [

	Smalltalk snapshot: true andQuit: false.
	^ true
]

{ #category : 'runtime' }
StliveEmbeddedHost >> version [

	^ 'embedded runtime'
]
