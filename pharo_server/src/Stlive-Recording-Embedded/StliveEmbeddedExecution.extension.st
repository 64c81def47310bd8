Extension { #name : 'StliveEmbeddedExecution' }

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> copy: someItems into: otherItems at: anIndex [

	otherItems replaceFrom: anIndex to: anIndex + someItems size - 1 with: someItems startingAt: 1
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> field: anIndex of: someItems put: aValue [

	someItems basicAt: anIndex put: aValue
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> first: aCount of: anEventChunk [
	"A shorter copy would cost more than it saves."

	^ anEventChunk
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> has: someItems sameBitsAs: otherItems [

	^ someItems = otherItems
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> items: someItems resizedTo: aSize [

	| kept |
	kept := aSize min: someItems size.
	^ (someItems class new: aSize) replaceFrom: 1 to: kept with: someItems startingAt: 1; yourself
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> mayFind: anObject in: anEventChunk [

	^ true
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> newEventWords: aCount [

	^ StliveEventChunk basicNew: aCount
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> newLike: anObject items: someItemsOrNil [

	^ thisContext objectLike: anObject items: someItemsOrNil
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> shallowCopyOf: anObject [

	^ anObject shallowCopy
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> sizeOf: anObject [

	^ thisContext objectSize: anObject
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> slotAt: anIndex of: anObject put: aValue [

	(self classOf: anObject) == LiteralVariable
		ifTrue: [ anObject value: aValue ]
		ifFalse: [ thisContext object: anObject instVarAt: anIndex put: aValue ]
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> slotNamesOf: aClass [

	^ aClass == LiteralVariable ifTrue: [ #( #name #value ) ] ifFalse: [ aClass allInstVarNames asArray collect: [ :each | each asSymbol ] ]
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> stateOf: anObject [

	| contents |
	contents := thisContext contentsOf: anObject.
	^ StliveObjectState slotNames: nil slots: (contents at: 1) items: (contents at: 2)
]

{ #category : '*Stlive-Recording-Embedded' }
StliveEmbeddedExecution >> tracingClass [

	^ StliveEmbeddedTracing
]
