"
I mark a method, in place, as one whose calls the interpreter reports.
"
Class {
	#name : 'StliveEmbeddedTracer',
	#superclass : 'StliveRewriter',
	#category : 'Stlive-Recording-Embedded',
	#package : 'Stlive-Recording-Embedded'
}

{ #category : 'instrumenting' }
StliveEmbeddedTracer >> applyTo: aMethod [

	^ aMethod beTraced: true
]

{ #category : 'instrumenting' }
StliveEmbeddedTracer >> removeFrom: aMethod [

	aMethod beTraced: false
]
