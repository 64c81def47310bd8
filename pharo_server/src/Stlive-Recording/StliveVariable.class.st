"
I say where one argument or temporary lives: so many blocks further out, at an index among that frame's variables and, if that holds an Array which blocks share, at an index in there.
"
Class {
	#name : 'StliveVariable',
	#superclass : 'Object',
	#instVars : [
		'name',
		'depth',
		'index',
		'vectorIndex'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'instance creation' }
StliveVariable class >> named: aName depth: aCount index: anIndex vectorIndex: anIndexOrNil [

	^ self new setName: aName depth: aCount index: anIndex vectorIndex: anIndexOrNil
]

{ #category : 'accessing' }
StliveVariable >> depth [

	^ depth
]

{ #category : 'accessing' }
StliveVariable >> index [
	"nil if the compiler does not say."

	^ index
]

{ #category : 'accessing' }
StliveVariable >> name [

	^ name
]

{ #category : 'initialization' }
StliveVariable >> setName: aName depth: aCount index: anIndex vectorIndex: anIndexOrNil [

	name := aName asString.
	depth := aCount.
	index := anIndex.
	vectorIndex := anIndexOrNil
]

{ #category : 'accessing' }
StliveVariable >> vectorIndex [

	^ vectorIndex
]
