"
I am a dictionary that tells keys apart with == instead of =.
"
Class {
	#name : 'IdentityDictionary',
	#superclass : 'Dictionary',
	#category : 'Collections-Unordered',
	#package : 'Collections-Unordered'
}

{ #category : 'private' }
IdentityDictionary >> scanFor: key [

	<primitive: 'Dictionary.scanIdentical'>
	^ self primitiveFailed
]
