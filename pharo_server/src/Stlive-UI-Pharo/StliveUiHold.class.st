"
I make Morphic's process wait between two cycles, from when I am made until I am released, so that my holder has the morphs to itself.
"
Class {
	#name : 'StliveUiHold',
	#superclass : 'Object',
	#instVars : [
		'windows',
		'holder',
		'waiter',
		'arrived',
		'released',
		'isReleased'
	],
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'instance creation' }
StliveUiHold class >> on: theWindows [

	^ self new setWindows: theWindows
]

{ #category : 'accessing' }
StliveUiHold >> holder [

	^ holder
]

{ #category : 'private' }
StliveUiHold >> park [

	(isReleased or: [ Processor activeProcess == holder ]) ifTrue: [ ^ self ].
	waiter := Processor activeProcess.
	arrived signal.
	released wait
]

{ #category : 'holding' }
StliveUiHold >> release [

	isReleased ifTrue: [ ^ self ].
	isReleased := true.
	(waiter notNil and: [ windows uiProcess == holder ]) ifTrue: [ windows uiProcess: waiter ].
	arrived signal.
	released signal
]

{ #category : 'initialization' }
StliveUiHold >> setWindows: theWindows [

	windows := theWindows.
	holder := Processor activeProcess.
	arrived := Semaphore new.
	released := Semaphore new.
	isReleased := false.
	windows world defer: [ self park ]
]

{ #category : 'holding' }
StliveUiHold >> takeOver [

	arrived wait.
	isReleased ifFalse: [ windows uiProcess: holder ]
]

{ #category : 'holding' }
StliveUiHold >> waitAtMost: milliseconds [

	arrived waitTimeoutMilliseconds: milliseconds
]
