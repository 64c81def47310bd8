"
I am a write stream whose contents can be read back after a reset.
"
Class {
	#name : 'ReadWriteStream',
	#superclass : 'WriteStream',
	#category : 'Collections-Streams',
	#package : 'Collections-Streams'
}

{ #category : 'accessing' }
ReadWriteStream >> contents [

	^ collection copy
]

{ #category : 'accessing' }
ReadWriteStream >> readStream [

	^ self contents readStream
]
