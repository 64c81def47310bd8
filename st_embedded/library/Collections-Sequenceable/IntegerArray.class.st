"
I hold a fixed number of integers, which start as 0. Unlike Pharo's, they are not limited to 32 bits.
"
Class {
	#name : 'IntegerArray',
	#superclass : 'ArrayedCollection',
	#type : 'variable',
	#category : 'Collections-Sequenceable',
	#package : 'Collections-Sequenceable'
}

{ #category : 'instance creation' }
IntegerArray class >> new: size [

	^ (super new: size) atAllPut: 0; yourself
]
