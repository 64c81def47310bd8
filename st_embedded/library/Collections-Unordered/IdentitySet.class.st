"
I am a set that tells elements apart with == instead of =.
"
Class {
	#name : 'IdentitySet',
	#superclass : 'Set',
	#category : 'Collections-Unordered',
	#package : 'Collections-Unordered'
}

{ #category : 'converting' }
IdentitySet >> asSet [

	^ Set withAll: self
]

{ #category : 'private' }
IdentitySet >> scanFor: anObject [

	<primitive: 'Set.scanIdentical'>
	^ self primitiveFailed
]
