"
I am an ordered dictionary that tells keys apart with == instead of =.
"
Class {
	#name : 'OrderedIdentityDictionary',
	#superclass : 'OrderedDictionary',
	#category : 'Collections-Unordered',
	#package : 'Collections-Unordered'
}

{ #category : 'private' }
OrderedIdentityDictionary >> scanFor: key [

	<primitive: 'Dictionary.scanIdentical'>
	^ self primitiveFailed
]
