Extension { #name : 'StlivePharoHost' }

{ #category : '*Stlive-Inspect-Pharo' }
StlivePharoHost >> ownViewsOf: anObject keeper: aKeeper [

	| views |
	(Smalltalk globals includesKey: #Form) ifFalse: [ ^ nil ].
	views := StliveOwnViews of: anObject keeper: aKeeper.
	^ views isEmpty ifFalse: [ views ]
]
