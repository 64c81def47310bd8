"
I am somewhere other than the present in which a StliveEvaluation can run.
"
Class {
	#name : 'StliveScope',
	#superclass : 'Object',
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'evaluating' }
StliveScope >> compile: aString [
	"Answer a StliveScript."

	^ self subclassResponsibility
]

{ #category : 'evaluating' }
StliveScope >> keeper [
	"For the value of the latest evaluation."

	^ self subclassResponsibility
]

{ #category : 'evaluating' }
StliveScope >> valueOf: aScript [

	^ self subclassResponsibility
]
