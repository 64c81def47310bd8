Extension { #name : 'StlivePharoHost' }

{ #category : '*Stlive-Runs-Pharo' }
StlivePharoHost >> isSystemProcess: aProcess [
	"These call the user's code for an event, a finalizer or a callback."

	(Smalltalk globals at: #MorphicUIManager ifPresent: [ :manager | manager classPool at: #UIProcess ifAbsent: [ nil ] ]) == aProcess ifTrue: [ ^ true ].
	^ (StliveStack from: aProcess suspendedContext detectContext: [ :each |
		   #( #FinalizationProcess #TFCallbackQueue #OSSDL2Driver ) includes: each methodClass instanceSide name ]) notNil
]

{ #category : '*Stlive-Runs-Pharo' }
StlivePharoHost >> sendUnhandledErrorsTo: aHandler [

	StlivePharoSession current routeErrorsTo: aHandler
]
