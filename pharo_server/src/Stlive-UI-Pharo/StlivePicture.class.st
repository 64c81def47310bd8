"
I draw a morph or a form, and encode it for a client. What is larger than a screen is cropped, since drawing and encoding take time for each pixel.
"
Class {
	#name : 'StlivePicture',
	#superclass : 'Object',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'drawing' }
StlivePicture class >> extentOf: aMorphOrForm [

	^ (StliveKinds is: aMorphOrForm a: #Form) ifTrue: [ aMorphOrForm extent ] ifFalse: [ aMorphOrForm bounds expanded extent ]
]

{ #category : 'drawing' }
StlivePicture class >> formOf: aMorphOrForm [

	(StliveKinds is: aMorphOrForm a: #Form) ifTrue: [
		^ (aMorphOrForm copy: (0 @ 0 extent: ((aMorphOrForm extent min: self limit) max: 1 @ 1))) asFormOfDepth: 32 ].
	aMorphOrForm fullBounds.
	^ aMorphOrForm imageForm: 32 forRectangle: (aMorphOrForm bounds expanded topLeft extent: (((self extentOf: aMorphOrForm) min: self limit) max: 1 @ 1))
]

{ #category : 'drawing' }
StlivePicture class >> jsonOf: aBlock [
	"aBlock answers the morph or form."

	| form isCut png |
	StliveWindows current lookAt: [
		| subject |
		subject := aBlock value.
		form := self formOf: subject.
		isCut := ((self extentOf: subject) <= self limit) not ].
	png := ByteArray streamContents: [ :stream | ((Smalltalk globals at: #PNGReadWriter) on: stream) nextPutImage: form ].
	^ { 'width' -> form width. 'height' -> form height. 'png' -> png base64Encoded. 'cut' -> isCut } asDictionary
]

{ #category : 'drawing' }
StlivePicture class >> limit [

	^ 4096 @ 2560
]
