Extension { #name : 'StlivePharoHost' }

{ #category : '*Stlive-Inspect-Pharo' }
StlivePharoHost >> ownViewsOf: anObject keeper: aKeeper [

	| views |
	(Smalltalk globals includesKey: #Form) ifFalse: [ ^ nil ].
	(StliveFeatures current named: 'views') reason ifNotNil: [ ^ nil ].
	views := StliveOwnViews of: anObject keeper: aKeeper.
	^ views isEmpty ifFalse: [ views ]
]
