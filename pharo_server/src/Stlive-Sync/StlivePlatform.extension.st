Extension { #name : 'StlivePlatform' }

{ #category : '*Stlive-Sync' }
StlivePlatform >> adviceOnMissingClass [

	^ 'Check the name, or load the package that defines it.'
]

{ #category : '*Stlive-Sync' }
StlivePlatform >> changingCodeDo: aBlock [
	"Nobody is there to answer a warning."

	^ aBlock on: Warning do: [ :warning | warning resume: nil ]
]

{ #category : '*Stlive-Sync' }
StlivePlatform >> compile: aSource in: aBehavior protocol: aNameOrNil [
	"Answer the selector. Undeclared names are allowed."

	^ [ aBehavior compile: aSource classified: (aNameOrNil ifNotNil: [ aNameOrNil asSymbol ]) ]
		  on: self codeErrorClass
		  do: [ :error | StliveError code: 'syntax_error' message: error messageText details: { 'position' -> error position } ]
]

{ #category : '*Stlive-Sync' }
StlivePlatform >> define: aShape [
	"Create the class, or change it in place. Its comment stays."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Sync' }
StlivePlatform >> layoutNameOf: aClass [
	"Tonel's word for it."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Sync' }
StlivePlatform >> slotDefinitionsOf: aBehavior [
	"Its own slots, as Tonel lists them."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Sync' }
StlivePlatform >> tagOf: aClass [
	"A String, or nil."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Sync' }
StlivePlatform >> undeclaredIn: aMethod [
	"The name and position of each use of a variable that nothing declares by now."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Sync' }
StlivePlatform >> variableDefinitionsOf: aClass [

	^ aClass classVarNames asArray collect: [ :each | each asString ]
]
