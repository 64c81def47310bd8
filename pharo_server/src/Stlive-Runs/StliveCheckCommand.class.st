"
I prepare an operation without running it, so that a client can report its errors early.
"
Class {
	#name : 'StliveCheckCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveCheckCommand class >> op [

	^ 'check'
]

{ #category : 'executing' }
StliveCheckCommand >> execute [

	(StliveOperation from: (self at: 'operation')) prepare.
	^ nil
]
