"
I save the image, quit it, or both. Quitting would end suspended sessions, so then it must be forced.
"
Class {
	#name : 'StliveSaveCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveSaveCommand class >> op [

	^ 'image.save'
]

{ #category : 'private' }
StliveSaveCommand >> endRuns [

	| suspended |
	suspended := (StliveRuns current sessions select: [ :each | each isSuspended ]) collect: [ :each | each id ].
	(suspended notEmpty and: [ (self flag: 'force') not ]) ifTrue: [
		StliveError
			code: 'confirmation_required'
			message: 'Stopping would end ' , suspended size printString , (suspended size = 1 ifTrue: [ ' suspended run: ' ] ifFalse: [ ' suspended runs: ' ])
				, (', ' join: (suspended first: (5 min: suspended size))) , '.'
			details: { 'sessions' -> suspended } ].
	(self flag: 'save') ifTrue: [ StliveRuns current active do: [ :each | each operation ifNotNil: [ each terminate ] ] ]
]

{ #category : 'executing' }
StliveSaveCommand >> execute [

	(self flag: 'quit') ifTrue: [ self endRuns ].
	(self flag: 'save') ifTrue: [ self server save ].
	(self flag: 'quit') ifTrue: [
		self server fork: [ (Delay forMilliseconds: 10) wait. StliveHost current quit ] named: 'quit' ].
	^ nil
]
