"
I answer the names of the exception classes that stop the owner's runs as soon as they are signalled.
"
Class {
	#name : 'StliveSignalFilterCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'accessing' }
StliveSignalFilterCommand class >> op [

	^ 'stop_on.signalled'
]

{ #category : 'executing' }
StliveSignalFilterCommand >> execute [

	^ (StliveRuns current ownerOf: connection) signalled ifNil: [ #(  ) ]
]
