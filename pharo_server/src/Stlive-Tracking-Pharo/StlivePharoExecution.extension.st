Extension { #name : 'StlivePharoExecution' }

{ #category : '*Stlive-Tracking-Pharo' }
StlivePharoExecution >> isFormerClassName: aName [

	^ (Smalltalk globals bindingOf: aName) isDeprecated
]

{ #category : '*Stlive-Tracking-Pharo' }
StlivePharoExecution >> partsOf: anObject do: aBlock [

	| context class |
	context := thisContext.
	class := context objectClass: anObject.
	1 to: class instSize do: [ :index | aBlock value: (context object: anObject instVarAt: index) ].
	class isVariable ifTrue: [ 1 to: (context objectSize: anObject) do: [ :index | aBlock value: (context object: anObject basicAt: index) ] ]
]
