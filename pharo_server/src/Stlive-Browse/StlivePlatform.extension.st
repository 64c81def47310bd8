Extension { #name : 'StlivePlatform' }

{ #category : '*Stlive-Browse' }
StlivePlatform >> does: aMethod useBinding: aBinding [

	^ self subclassResponsibility
]

{ #category : '*Stlive-Browse' }
StlivePlatform >> does: aMethod useSlotNamed: aName [

	^ self subclassResponsibility
]

{ #category : '*Stlive-Browse' }
StlivePlatform >> testForSending: aSelector [
	"A block that says whether a method sends aSelector or holds it as a literal."

	^ self subclassResponsibility
]
