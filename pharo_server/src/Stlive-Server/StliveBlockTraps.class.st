"
Until I am released, a block of certain methods that is entered natively asks a StliveDriver #wantsBlock: before its first instruction, and if so sends it #proceedIn:.
"
Class {
	#name : 'StliveBlockTraps',
	#superclass : 'Object',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'trapping' }
StliveBlockTraps >> noteTopOf: aContext [
	"An instruction has been simulated in aContext, and may have made a block."

	self subclassResponsibility
]

{ #category : 'trapping' }
StliveBlockTraps >> release [

	self subclassResponsibility
]
