Extension { #name : 'StliveCompiler' }

{ #category : '*Stlive-Sync' }
StliveCompiler >> changingCodeDo: aBlock [
	"Nobody is there to answer a warning."

	^ aBlock on: Warning do: [ :warning | warning resume: nil ]
]

{ #category : '*Stlive-Sync' }
StliveCompiler >> compile: aSource in: aBehavior protocol: aNameOrNil [
	"Answer the selector. Undeclared names are allowed."

	^ [ aBehavior compile: aSource classified: (aNameOrNil ifNotNil: [ aNameOrNil asSymbol ]) ]
		  on: self codeErrorClass
		  do: [ :error | StliveError code: 'syntax_error' message: error messageText details: { 'position' -> error position } ]
]

{ #category : '*Stlive-Sync' }
StliveCompiler >> define: aShape [
	"Create the class, or change it in place. Its comment stays."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Sync' }
StliveCompiler >> forgetRemovedVariableNamed: aSymbol [
	"So that code which is compiled from now on finds neither it nor its value."
]

{ #category : '*Stlive-Sync' }
StliveCompiler >> layoutNameOf: aClass [
	"Tonel's word for it."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Sync' }
StliveCompiler >> layoutNamed: aString [
	"The layout class that this runtime uses for one of Tonel's words."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Sync' }
StliveCompiler >> prepareToReplace: aMethod [
	"A name in its source may no longer mean what it did, as after the rename of a class."
]

{ #category : '*Stlive-Sync' }
StliveCompiler >> remove: aSelector from: aBehavior [

	aBehavior removeSelector: aSelector
]

{ #category : '*Stlive-Sync' }
StliveCompiler >> slotDefinitionsOf: aBehavior [
	"Its own slots, as Tonel lists them."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Sync' }
StliveCompiler >> tagOf: aClass [
	"A String, or nil."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Sync' }
StliveCompiler >> undeclaredIn: aMethod [
	"The name and position of each use of a variable that nothing declares by now."

	^ self subclassResponsibility
]

{ #category : '*Stlive-Sync' }
StliveCompiler >> variableDefinitionsOf: aClass [

	^ aClass classVarNames asArray collect: [ :each | each asString ]
]

{ #category : '*Stlive-Sync' }
StliveCompiler >> variablesIn: aMethod [
	"The globals, class variables and undeclared variables that it holds, in its blocks too."

	^ aMethod literals select: [ :each | each isVariableBinding ]
]
