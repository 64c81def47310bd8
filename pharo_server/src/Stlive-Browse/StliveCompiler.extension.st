Extension { #name : 'StliveCompiler' }

{ #category : '*Stlive-Browse' }
StliveCompiler >> does: aMethod assignTo: aName [
	"A class variable or a slot."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Browse' }
StliveCompiler >> does: aMethod useBinding: aBinding [

	^ aMethod refersToLiteral: aBinding
]

{ #category : '*Stlive-Browse' }
StliveCompiler >> does: aMethod useSlotNamed: aName [

	^ self subclassResponsibility
]

{ #category : '*Stlive-Browse' }
StliveCompiler >> is: anObject classNamed: aName [

	^ (StliveExecution current classOf: anObject) class == Metaclass and: [ anObject name = aName ]
]

{ #category : '*Stlive-Browse' }
StliveCompiler >> otherGlobalNames [
	"Of the globals that are not a class under its own name."

	^ Array streamContents: [ :found |
		  Smalltalk globals keysAndValuesDo: [ :name :value | (self is: value classNamed: name) ifFalse: [ found nextPut: name ] ] ]
]

{ #category : '*Stlive-Browse' }
StliveCompiler >> symbolsIn: aMethod [
	"Any of them may be performed."

	^ aMethod literals select: [ :each | each isSymbol ]
]

{ #category : '*Stlive-Browse' }
StliveCompiler >> testForSending: aSelector [
	"A block that says whether a method sends aSelector or holds it as a literal."

	^ self subclassResponsibility
]
