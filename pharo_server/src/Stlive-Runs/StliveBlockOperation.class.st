"
I run user code that the server itself has to call, such as a class's #initialize.
"
Class {
	#name : 'StliveBlockOperation',
	#superclass : 'StliveOperation',
	#instVars : [
		'title',
		'block'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'instance creation' }
StliveBlockOperation class >> titled: aString do: aBlock [

	^ self new setTitle: aString block: aBlock
]

{ #category : 'testing' }
StliveBlockOperation >> isLoading [

	^ true
]

{ #category : 'initialization' }
StliveBlockOperation >> setTitle: aString block: aBlock [

	title := aString.
	block := aBlock
]

{ #category : 'accessing' }
StliveBlockOperation >> title [

	^ title
]

{ #category : 'running' }
StliveBlockOperation >> value [

	^ block value
]
