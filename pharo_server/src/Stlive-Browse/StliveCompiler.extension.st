Extension { #name : 'StliveCompiler' }

{ #category : '*Stlive-Browse' }
StliveCompiler >> does: aMethod useBinding: aBinding [

	^ self subclassResponsibility
]

{ #category : '*Stlive-Browse' }
StliveCompiler >> does: aMethod useSlotNamed: aName [

	^ self subclassResponsibility
]

{ #category : '*Stlive-Browse' }
StliveCompiler >> testForSending: aSelector [
	"A block that says whether a method sends aSelector or holds it as a literal."

	^ self subclassResponsibility
]
