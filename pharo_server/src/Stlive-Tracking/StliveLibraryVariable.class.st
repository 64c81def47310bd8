"
I am a place in the library where a test can leave a value: a class variable, a class-side slot, or the environment. No trace shows who reads me, since the library has no marks. My value may lead to much of the image, so only its nearest parts count.
"
Class {
	#name : 'StliveLibraryVariable',
	#superclass : 'StliveSharedVariable',
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'private' }
StliveLibraryVariable >> digestWith: aDigest limit: aCount [

	^ aDigest ofFirst: self smallLimit partsOf: reader value
]

{ #category : 'testing' }
StliveLibraryVariable >> isLibrarys [

	^ true
]

{ #category : 'private' }
StliveLibraryVariable >> smallLimit [

	^ 1000
]
