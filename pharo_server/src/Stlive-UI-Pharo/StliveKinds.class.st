"
I tell the kinds of Morphic's and Spec's objects by the names of their classes, since the server also loads into images that lack them.
"
Class {
	#name : 'StliveKinds',
	#superclass : 'Object',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'testing' }
StliveKinds class >> is: anObject a: aClassName [

	^ (StliveExecution current classOf: anObject) includesBehavior: (Smalltalk globals at: aClassName ifAbsent: [ ^ false ])
]

{ #category : 'testing' }
StliveKinds class >> is: anObject oneOf: someClassNames [

	^ someClassNames anySatisfy: [ :each | self is: anObject a: each ]
]
