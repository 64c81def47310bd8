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

{ #category : 'executing' }
StliveScreenshotCommand >> execute [

	^ StlivePicture jsonOf: [ self subject ]
]

{ #category : 'private' }
StliveScreenshotCommand >> subject [

	^ (self optional: 'window')
		  ifNil: [ StliveWindows current world ]
		  ifNotNil: [ :name | (StliveWindows current windowNamed: name) morph ]
]
