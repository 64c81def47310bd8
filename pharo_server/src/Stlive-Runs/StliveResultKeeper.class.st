"
I issue the references for the result of an evaluation in a frame. They outlast the stop, but while that lasts their objects are printed with its process's variables.
"
Class {
	#name : 'StliveResultKeeper',
	#superclass : 'Object',
	#instVars : [
		'stop'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'instance creation' }
StliveResultKeeper class >> for: aStop [

	^ self new setStop: aStop
]

{ #category : 'keeping' }
StliveResultKeeper >> add: anObject [

	^ StliveHandles current add: anObject
]

{ #category : 'keeping' }
StliveResultKeeper >> lendVariablesDuring: aBlock [

	^ stop lendVariablesDuring: aBlock
]

{ #category : 'initialization' }
StliveResultKeeper >> setStop: aStop [

	stop := aStop
]
