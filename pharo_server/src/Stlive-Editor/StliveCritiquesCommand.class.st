"
I answer what Renraku says of one method, or nil unless the image has it with the given source. The rules may be the user's and are slow, so they run guarded and in the background.
"
Class {
	#name : 'StliveCritiquesCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Editor',
	#package : 'Stlive-Editor'
}

{ #category : 'accessing' }
StliveCritiquesCommand class >> op [

	^ 'critiques'
]

{ #category : 'private' }
StliveCritiquesCommand >> describe: aCritique [
	"A rule that fails leaves a property without a rule in place of its critique."
	| rule range |
	rule := (aCritique respondsTo: #rule) ifTrue: [ aCritique rule ] ifFalse: [ nil ].
	range := self rangeOf: aCritique.
	^ {
		  'rule' -> (rule ifNotNil: [ rule class name ]).
		  'severity' -> (rule ifNotNil: [ rule severity ]).
		  'title' -> aCritique title asString.
		  'start' -> (range ifNotNil: [ range first ]).
		  'stop' -> (range ifNotNil: [ range last ]) } asDictionary
]

{ #category : 'executing' }
StliveCritiquesCommand >> execute [

	| method |
	(Smalltalk hasClassNamed: #ReCriticEngine) ifFalse: [
		StliveError
			code: 'unsupported'
			message: 'Critiques need Renraku, which this image lacks. `stlive init` sets up a Pharo that has it.' ].
	method := self method ifNil: [ ^ nil ].
	method sourceCode = (self at: 'source') ifFalse: [ ^ nil ].
	^ StliveGuard
		  value: [
			  Processor activeProcess priority: Processor userBackgroundPriority.
			  method critiques asArray collect: [ :each | self describe: each ] ]
		  within: 10000
		  ifFailed: [ :reason | StliveError code: 'failed' message: 'Renraku failed: ' , reason ]
		  ifStuck: [ StliveError code: 'timeout' message: 'Renraku did not finish in 10 seconds.' ]
]

{ #category : 'private' }
StliveCritiquesCommand >> method [

	| class |
	class := Smalltalk classNamed: (self at: 'class_name').
	class ifNil: [ ^ nil ].
	(self flag: 'class_side') ifTrue: [ class := class classSide ].
	^ class compiledMethodAt: (self at: 'selector') asSymbol ifAbsent: [ nil ]
]

{ #category : 'private' }
StliveCritiquesCommand >> rangeOf: aCritique [

	| anchor |
	anchor := aCritique sourceAnchor.
	(anchor notNil and: [ anchor providesInterval ]) ifFalse: [ ^ nil ].
	^ anchor interval isEmptyOrNil ifTrue: [ nil ] ifFalse: [ anchor interval ]
]
