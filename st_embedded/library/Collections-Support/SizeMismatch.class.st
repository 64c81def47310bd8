"
Two collections that are walked side by side differ in size.
"
Class {
	#name : 'SizeMismatch',
	#superclass : 'Error',
	#category : 'Collections-Support',
	#package : 'Collections-Support'
}

{ #category : 'accessing' }
SizeMismatch >> messageText [

	^ messageText ifNil: [ 'Collections sizes do not match' ]
]
