"
No key of a dictionary has the value that was asked for.
"
Class {
	#name : 'ValueNotFound',
	#superclass : 'NotFound',
	#category : 'Collections-Support',
	#package : 'Collections-Support'
}

{ #category : 'private' }
ValueNotFound >> missingThing [

	^ 'value ' , object printString
]

{ #category : 'accessing' }
ValueNotFound >> value [

	^ object
]
