"
I make a connection the owner of its runs and breakpoints, in place of the shell. They leave with it, except that an attached owner's runs pass to the shell.
"
Class {
	#name : 'StliveOwnCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveOwnCommand class >> op [

	^ 'own'
]

{ #category : 'executing' }
StliveOwnCommand >> execute [

	| owner |
	owner := StliveRuns current newOwnerFor: connection.
	(self flag: 'attached') ifTrue: [ owner beAttached ].
	^ owner id
]
