Extension { #name : 'StliveEmbeddedHost' }

{ #category : '*Stlive-Runs-Embedded' }
StliveEmbeddedHost >> sendUnhandledErrorsTo: aHandler [

	ErrorHandler defaultErrorHandler: aHandler
]
