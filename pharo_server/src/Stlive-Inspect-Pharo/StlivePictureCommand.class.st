"
I draw the morph or form behind a reference.
"
Class {
	#name : 'StlivePictureCommand',
	#superclass : 'StliveInspectCommand',
	#category : 'Stlive-Inspect-Pharo',
	#package : 'Stlive-Inspect-Pharo'
}

{ #category : 'accessing' }
StlivePictureCommand class >> op [

	^ 'object.picture'
]

{ #category : 'executing' }
StlivePictureCommand >> execute [

	| object |
	object := self objectAt: 'ref'.
	(StliveKinds is: object oneOf: #( #Morph #Form )) ifFalse: [
		StliveError code: 'bad_request' message: (self at: 'ref') , ' is no morph and no form.' ].
	^ StlivePicture jsonOf: [ object ]
]
