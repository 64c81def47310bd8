"
The code uses a part of Pharo that the embedded runtime leaves out, such as the user interface, FFI or Metacello.
"
Class {
	#name : 'PharoOnly',
	#superclass : 'Error',
	#category : 'Kernel-System',
	#package : 'Kernel-System'
}

{ #category : 'testing' }
PharoOnly class >> covers: aGlobalName [
	"The names that a user is likeliest to try."
	^ #( Metacello BaselineOf Iceberg IceRepository ReCriticEngine FFILibrary LibC
	     World Morph Color Text SpPresenter SpApplication UIManager
	     Socket ZnClient ZnServer STON Generator Monitor Week CharacterSet
	     WeakArray WeakSet WeakKeyDictionary WeakIdentityKeyDictionary WeakValueDictionary )
		includes: aGlobalName
]

{ #category : 'signalling' }
PharoOnly class >> signalFor: aString [

	^ self signal: aString , ' needs Pharo: the embedded runtime does not have it. Run `stlive init` to set Pharo up.'
]
