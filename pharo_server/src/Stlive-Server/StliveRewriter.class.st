"
I am a probe that is at no one place: I change all of a method's compiled code, after its other probes have been put in.
"
Class {
	#name : 'StliveRewriter',
	#superclass : 'StliveHook',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'instrumenting' }
StliveRewriter >> applyTo: aMethod [
	"Answer the method that stands for aMethod with me in it. On Pharo that is a copy, whose properties are its own."

	^ self subclassResponsibility
]

{ #category : 'accessing' }
StliveRewriter >> range [

	^ nil
]

{ #category : 'instrumenting' }
StliveRewriter >> removeFrom: aMethod [
	"Sent only where #applyTo: changes a method in place."
]

{ #category : 'accessing' }
StliveRewriter >> slotName [

	^ nil
]
