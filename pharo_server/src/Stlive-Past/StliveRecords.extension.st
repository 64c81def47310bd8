Extension { #name : 'StliveRecords' }

{ #category : '*Stlive-Past' }
StliveRecords >> withoutOwnCopies: someObjects [

	| makers |
	records ifEmpty: [ ^ someObjects ].
	makers := StlivePastObjects allInstances.
	^ someObjects reject: [ :each | makers anySatisfy: [ :maker | maker isCopy: each ] ]
]
