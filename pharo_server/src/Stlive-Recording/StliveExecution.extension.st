Extension { #name : 'StliveExecution' }

{ #category : '*Stlive-Recording' }
StliveExecution >> copy: someItems into: otherItems at: anIndex [

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> field: anIndex of: someItems put: aValue [
	"aValue is as the recorder was told it, which for text may be a number."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> first: aCount of: anEventChunk [
	"A chunk that begins with those elements: a shorter copy, or anEventChunk itself."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> has: someItems sameBitsAs: otherItems [

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> items: someItems resizedTo: aSize [
	"Only where objects grow in place."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> mayFind: anObject in: anEventChunk [
	"False only if it is not there."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> newEventWords: aCount [
	"Room for that many numbers of 32 bits, to which no write is recorded."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> newLike: anObject items: someItemsOrNil [
	"An instance of the same class, with those elements and nil in its slots."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> shallowCopyOf: anObject [

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> sizeOf: anObject [
	"The number of its elements."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> slotAt: anIndex of: anObject [

	^ (self stateOf: anObject) slots at: anIndex
]

{ #category : '*Stlive-Recording' }
StliveExecution >> slotAt: anIndex of: anObject put: aValue [

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> slotNamesOf: aClass [
	"By position, as symbols."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> stateOf: anObject [
	"A StliveObjectState without slot names. A variable's binding has its value in the second slot. Sends nothing to anObject."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> tracingClass [

	^ self subclassResponsibility
]

{ #category : '*Stlive-Recording' }
StliveExecution >> usedMemory [
	"In bytes; nil if the runtime cannot say."

	^ nil
]
