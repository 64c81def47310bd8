"
I am the words of one chunk of a StliveEventLog. No write to me is ever recorded, as one to a WordArray would be.
"
Class {
	#name : 'StlivePharoEventWords',
	#superclass : 'Object',
	#type : 'words',
	#category : 'Stlive-Recording-Pharo',
	#package : 'Stlive-Recording-Pharo'
}

{ #category : 'accessing' }
StlivePharoEventWords >> at: anIndex put: aValue [

	<primitive: 61>
	^ self primitiveFailed
]
