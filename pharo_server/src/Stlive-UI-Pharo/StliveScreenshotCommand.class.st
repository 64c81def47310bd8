"
I draw the world, or one window, and answer it as a PNG in Base64.
"
Class {
	#name : 'StliveScreenshotCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'accessing' }
StliveScreenshotCommand class >> op [

	^ 'ui.screenshot'
]

{ #category : 'private' }
StliveScreenshotCommand >> draw: aMorph [

	aMorph fullBounds.
	^ aMorph imageForm: 32 forRectangle: aMorph bounds expanded
]

{ #category : 'executing' }
StliveScreenshotCommand >> execute [

	| form png |
	form := StliveWindows current lookAt: [ self draw: self subject ].
	png := ByteArray streamContents: [ :stream | ((Smalltalk globals at: #PNGReadWriter) on: stream) nextPutImage: form ].
	^ { 'width' -> form width. 'height' -> form height. 'png' -> png base64Encoded } asDictionary
]

{ #category : 'private' }
StliveScreenshotCommand >> subject [

	^ (self optional: 'window')
		  ifNil: [ StliveWindows current world ]
		  ifNotNil: [ :name | (StliveWindows current windowNamed: name) morph ]
]
