"
The code uses a part of Pharo that the embedded runtime leaves out: the user interface, FFI, Metacello or Renraku.
"
Class {
	#name : 'PharoOnly',
	#superclass : 'Error',
	#category : 'Kernel-System',
	#package : 'Kernel-System'
}

{ #category : 'testing' }
PharoOnly class >> covers: aGlobalName [

	^ #( 'Metacello' 'BaselineOf' 'Iceberg' 'IceRepository' 'World' 'Morph' 'SpPresenter' 'SpApplication' 'UIManager' 'FFILibrary' 'LibC' 'ReCriticEngine' )
		includes: aGlobalName asString
]

{ #category : 'signalling' }
PharoOnly class >> signalFor: aString [

	^ self signal: aString , ' needs Pharo: the embedded runtime does not have it. Run `stlive init` to set Pharo up.'
]
