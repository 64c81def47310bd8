"
I say what an object consists of, for those who walk from object to object: a collection of its elements, anything else of its slots. Texts, numbers and code are leaves.
"
Class {
	#name : 'StliveContents',
	#superclass : 'Object',
	#category : 'Stlive-Inspect',
	#package : 'Stlive-Inspect'
}

{ #category : 'accessing' }
StliveContents class >> isLeaf: anObject [

	| class |
	class := StliveExecution current classOf: anObject.
	^ { String. Magnitude. Boolean. UndefinedObject. Behavior. BlockClosure. CompiledCode. Context. Process } anySatisfy: [ :each |
		  (class includesBehavior: each) and: [ each ~~ Magnitude or: [ (class includesBehavior: Association) not ] ] ]
]

{ #category : 'accessing' }
StliveContents class >> nameOf: aPart [

	^ aPart name isString ifTrue: [ aPart name asString ] ifFalse: [ aPart name printStringLimitedTo: 60 ]
]

{ #category : 'accessing' }
StliveContents class >> of: anObject limit: aCount [
	"An association of how many parts there are, and the first aCount of them as StliveParts. Runs user code."

	| view slots |
	(self isLeaf: anObject) ifTrue: [ ^ 0 -> #(  ) ].
	view := StliveObjectView on: anObject reachedBy: nil keeper: StliveHandles current.
	view itemCount ifNotNil: [ :count | ^ count -> (view itemsAfter: 0 count: aCount) asArray ].
	slots := view namedParts asArray.
	^ slots size -> (slots first: (aCount min: slots size))
]
