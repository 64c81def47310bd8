"
I carry the lines of one client, as UTF-8.
"
Class {
	#name : 'StliveChannel',
	#superclass : 'Object',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'closing' }
StliveChannel >> close [

	self subclassResponsibility
]

{ #category : 'reading' }
StliveChannel >> nextLineUpTo: aByteCount [
	"Wait, and answer a String without its line end, nil at the end, or #tooLong."

	^ self subclassResponsibility
]

{ #category : 'writing' }
StliveChannel >> write: aString [

	self subclassResponsibility
]
