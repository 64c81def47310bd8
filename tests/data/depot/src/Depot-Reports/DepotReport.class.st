Class {
	#name : 'DepotReport',
	#superclass : 'Object',
	#instVars : [
		'shelf'
	],
	#category : 'Depot-Reports',
	#package : 'Depot-Reports'
}

{ #category : 'accessing' }
DepotReport >> shelf: aShelf [

	shelf := aShelf
]

{ #category : 'accessing' }
DepotReport >> text [

	^ String streamContents: [ :stream |
		  shelf loads
			  do: [ :each | self write: each on: stream ]
			  separatedBy: [ stream nextPutAll: ', ' ].
		  stream
			  nextPutAll: ' = ';
			  print: shelf totalMass ]
]

{ #category : 'accessing' }
DepotReport >> write: aLoad on: aStream [

	aStream nextPutAll: aLoad caption.
	aStream nextPut: $:.
	aStream print: aLoad mass
]
