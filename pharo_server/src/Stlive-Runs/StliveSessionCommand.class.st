"
I describe one session.
"
Class {
	#name : 'StliveSessionCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveSessionCommand class >> op [

	^ 'session'
]

{ #category : 'executing' }
StliveSessionCommand >> execute [

	^ (StliveRuns current sessionAt: (self at: 'session')) asJson
]
