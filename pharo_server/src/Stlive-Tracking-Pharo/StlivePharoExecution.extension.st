Extension { #name : 'StlivePharoExecution' }

{ #category : '*Stlive-Tracking-Pharo' }
StlivePharoExecution >> isFormerClassName: aName [

	^ (Smalltalk globals bindingOf: aName) isDeprecated
]
