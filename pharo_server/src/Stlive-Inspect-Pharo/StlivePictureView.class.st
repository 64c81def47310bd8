"
I am a morph or a form, which StlivePictureCommand draws.
"
Class {
	#name : 'StlivePictureView',
	#superclass : 'StliveOwnView',
	#category : 'Stlive-Inspect-Pharo',
	#package : 'Stlive-Inspect-Pharo'
}

{ #category : 'accessing' }
StlivePictureView >> kind [

	^ 'picture'
]

{ #category : 'accessing' }
StlivePictureView >> summary [

	| extent |
	extent := StlivePicture extentOf: object.
	^ extent x printString , ' x ' , extent y printString
]
