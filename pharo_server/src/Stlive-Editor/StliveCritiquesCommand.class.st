"
I answer what Renraku says of one method, or nil unless the image has it with the given source. Without a selector, I answer what it says of the class. The rules may be the user's and are slow, so they run guarded and in the background.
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
StliveCritiquesCommand >> changesOf: aCritique [
	"Working them out installs nothing. A refactoring whose preconditions fail has none."

	^ [
	  aCritique providesChange
		  ifTrue: [ (self stepsOf: aCritique change) collect: [ :each | self describeChange: each ] ]
		  ifFalse: [ #(  ) ] ]
		  on: Error , Warning
		  do: [ self replacementOf: aCritique ]
]

{ #category : 'private' }
StliveCritiquesCommand >> critiquesOf: anEntity [

	| critiques |
	(self flag: 'reread_bans') ifTrue: [
		(Smalltalk at: #ReRuleManager) removeManagerFor: anEntity package ].
	critiques := anEntity critiques asArray.
	anEntity isBehavior ifTrue: [ critiques := critiques , anEntity classSide critiques asArray ].
	^ critiques reject: [ :each | self is: each rejectedFor: anEntity ]
]

{ #category : 'private' }
StliveCritiquesCommand >> describe: aCritique [
	"A rule that fails leaves a property without a rule in place of its critique."

	| rule range |
	rule := self ruleOf: aCritique.
	rule ifNil: [ ^ { ('title' -> aCritique title asString) } asDictionary ].
	range := (self optional: 'selector') ifNotNil: [ self rangeOf: aCritique ].
	^ {
		  ('rule' -> rule class name).
		  ('severity' -> rule severity).
		  ('title' -> aCritique title asString).
		  ('hint' -> (aCritique tinyHint ifNotNil: [ :hint | hint asString ])).
		  ('start' -> (range ifNotNil: [ range first ])).
		  ('stop' -> (range ifNotNil: [ range last ])).
		  ('changes' -> (self changesOf: aCritique)) } asDictionary
]

{ #category : 'private' }
StliveCritiquesCommand >> describeChange: aChange [

	| fields |
	fields := {
		          ('kind' -> aChange class name).
		          ('class_name' -> aChange changeClass instanceSide name).
		          ('class_side' -> aChange changeClass isMeta) } asDictionary.
	#( #( selector selector ) #( source source ) #( protocol protocol ) #( variable variable )
	   #( variable oldName ) #( new_name newName ) ) do: [ :each |
		(aChange respondsTo: each last) ifTrue: [
			| value |
			value := aChange perform: each last.
			(value isString or: [ value isNil ]) ifFalse: [ value := value name ].
			fields at: each first put: value ] ].
	^ fields
]

{ #category : 'private' }
StliveCritiquesCommand >> entity [

	| class method |
	class := (Smalltalk classNamed: (self at: 'class_name')) ifNil: [ ^ nil ].
	(self optional: 'selector') ifNil: [ ^ class ].
	(self flag: 'class_side') ifTrue: [ class := class classSide ].
	method := class compiledMethodAt: (self at: 'selector') asSymbol ifAbsent: [ ^ nil ].
	^ method sourceCode = (self at: 'source') ifTrue: [ method ] ifFalse: [ nil ]
]

{ #category : 'executing' }
StliveCritiquesCommand >> execute [

	| entity |
	(Smalltalk hasClassNamed: #ReCriticEngine) ifFalse: [
		StliveError
			code: 'unsupported'
			message: 'Critiques need Renraku, which this image lacks. `stlive init` sets up a Pharo that has it.' ].
	entity := self entity ifNil: [ ^ nil ].
	^ StliveGuard
		  value: [
			  Processor activeProcess priority: Processor userBackgroundPriority.
			  (self critiquesOf: entity) collect: [ :each | self describe: each ] ]
		  within: 30000
		  ifFailed: [ :reason | StliveError code: 'failed' message: 'Renraku failed: ' , reason ]
		  ifStuck: [ StliveError code: 'timeout' message: 'Renraku did not finish in 30 seconds.' ]
]

{ #category : 'private' }
StliveCritiquesCommand >> is: aCritique rejectedFor: anEntity [
	"Pharo's Critic Browser goes by these two lists of a manifest, but #critiques does not."

	| rule builder class |
	rule := (self ruleOf: aCritique) ifNil: [ ^ false ].
	builder := (Smalltalk at: #TheManifestBuilder) new.
	(builder manifestOf: anEntity) ifNil: [ ^ false ].
	class := anEntity isBehavior ifTrue: [ anEntity ] ifFalse: [ anEntity methodClass instanceSide ].
	^ (builder containsRejectedRule: rule class uniqueIdentifierName) or: [ builder containsRejectedClass: class ]
]

{ #category : 'private' }
StliveCritiquesCommand >> rangeOf: aCritique [

	| anchor |
	anchor := aCritique sourceAnchor.
	(anchor notNil and: [ anchor providesInterval ]) ifFalse: [ ^ nil ].
	^ anchor interval isEmptyOrNil ifTrue: [ nil ] ifFalse: [ anchor interval ]
]

{ #category : 'private' }
StliveCritiquesCommand >> replacementOf: aCritique [
	"Pharo 13 fails to write the change for some nodes in parentheses. The new node alone is enough."

	| method range source |
	^ [
	  method := aCritique entity.
	  range := aCritique sourceAnchor interval.
	  source := method sourceCode
		            copyReplaceFrom: range first
		            to: range last
		            with: '(' , (aCritique instVarNamed: 'newNode') formattedCode , ')'.
	  { {
		  ('kind' -> 'AddMethod').
		  ('class_name' -> method methodClass instanceSide name).
		  ('class_side' -> method methodClass isMeta).
		  ('selector' -> method selector).
		  ('source' -> source) } asDictionary } ]
		  on: Error
		  do: [ #(  ) ]
]

{ #category : 'private' }
StliveCritiquesCommand >> ruleOf: aCritique [

	^ (aCritique respondsTo: #rule) ifTrue: [ aCritique rule ] ifFalse: [ nil ]
]

{ #category : 'private' }
StliveCritiquesCommand >> stepsOf: aChange [
	"A plain composite is only its parts. One of its subclasses, such as a rename, is a step by itself too."

	| parts |
	(aChange respondsTo: #addChange:) ifFalse: [ ^ { aChange } ].
	parts := aChange changes asArray flatCollect: [ :each | self stepsOf: each ].
	^ (aChange class includesSelector: #addChange:) ifTrue: [ parts ] ifFalse: [ { aChange } , parts ]
]
