"
I hold what outlives a run of the server: it is saved with the image, and a later version of the server reads it. So I keep it in a global, outside my own classes, and only the user's objects and plain collections, strings and numbers go in.
"
Class {
	#name : 'StliveStore',
	#superclass : 'Object',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveStore class >> at: aKey ifAbsentPut: aBlock [

	^ self data at: aKey ifAbsentPut: aBlock
]

{ #category : 'accessing' }
StliveStore class >> at: aKey put: anObject [

	^ self data at: aKey put: anObject
]

{ #category : 'accessing' }
StliveStore class >> checkVersion [
	"Parts that have a version of their own count too."

	(self data values copyWith: self data) do: [ :each |
		(each isDictionary and: [ (each at: 'version' ifAbsent: [ nil ]) isInteger and: [ (each at: 'version') > 1 ] ]) ifTrue: [
			Error signal: 'This image was saved by a newer stlive. Upgrade stlive to open it.' ] ]
]

{ #category : 'private' }
StliveStore class >> data [

	^ Smalltalk globals at: #StliveData ifAbsent: [
		  Smalltalk globals at: #StliveData put: { 'version' -> 1 } asDictionary ]
]
