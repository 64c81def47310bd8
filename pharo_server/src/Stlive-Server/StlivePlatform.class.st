"
My subclasses are all that differs between runtimes, by job: StliveHost, StliveCompiler and StliveExecution. Each of them has exactly one subclass in an image, from a package whose name ends in -Pharo or -Embedded, and answers its instance to #current. They hold no state.
A higher package that needs more of a runtime extends them, and its own -Pharo and -Embedded packages extend their subclasses.
"
Class {
	#name : 'StlivePlatform',
	#superclass : 'Object',
	#classInstVars : [
		'current'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StlivePlatform class >> current [

	^ current ifNil: [ current := self subclasses first new ]
]
