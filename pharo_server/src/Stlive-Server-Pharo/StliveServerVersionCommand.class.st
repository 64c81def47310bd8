"
I say which version of the server the installer last put into this image, if it ever did.
"
Class {
	#name : 'StliveServerVersionCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'accessing' }
StliveServerVersionCommand class >> op [

	^ 'server.version'
]

{ #category : 'executing' }
StliveServerVersionCommand >> execute [

	^ {
		  'digest' -> (Smalltalk globals at: #StliveDigest ifAbsent: [ nil ]).
		  'release' -> (StliveStore at: 'release' ifAbsentPut: [ nil ]).
		  'port' -> (StliveAttachment settings ifNil: [ 0 ] ifNotNil: [ :settings | settings at: 'port' ]) } asDictionary
]
