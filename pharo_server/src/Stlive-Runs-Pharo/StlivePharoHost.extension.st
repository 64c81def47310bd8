Extension { #name : 'StlivePharoHost' }

{ #category : '*Stlive-Runs-Pharo' }
StlivePharoHost >> sendUnhandledErrorsTo: aHandler [

	StlivePharoSession current routeErrorsTo: aHandler
]
