"
I am an agent's only tool. I evaluate code in a run of its own, among the playground's variables, and answer plain data that is limited in depth, items and length. A failure is such an answer too.
"
Class {
	#name : 'StliveSendTool',
	#superclass : 'Object',
	#instVars : [
		'timeLimit',
		'depth',
		'items',
		'length',
		'budget'
	],
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'private' }
StliveSendTool >> cut: aText to: aCount [

	^ aText size > aCount ifTrue: [ (aText first: aCount) , '...' ] ifFalse: [ aText ]
]

{ #category : 'accessing' }
StliveSendTool >> depth: aCount [

	depth := aCount
]

{ #category : 'private' }
StliveSendTool >> describeEnd: aSession [

	| stop result |
	aSession at: 'value' ifPresent: [ :value | ^ self describeValue: value ].
	stop := (aSession at: 'stop') ifNil: [ ^ { 'error' -> 'Its process was terminated.' } asDictionary ].
	result := Dictionary new.
	result
		at: 'exception' put: (stop at: 'type' ifAbsent: [ stop at: 'reason' ]);
		at: 'message' put: (self cut: ((stop at: 'message') ifNil: [ 'It did not end by itself, and was stopped.' ]) to: length).
	stop at: 'first_application_frame' ifPresent: [ :frame | result at: 'in' put: (frame at: 'label') ].
	^ result
]

{ #category : 'private' }
StliveSendTool >> describePart: aPart depth: aDepth [

	| pair |
	pair := { self guard: [ self cut: (StliveContents nameOf: aPart) to: 60 ] ifNot: [ '?' ]. (StlivePrinter limit: 80) print: aPart value }.
	budget := budget - pair first size - pair last size - 8.
	^ (self partsOf: aPart value depth: aDepth) ifEmpty: [ pair ] ifNotEmpty: [ :parts | pair copyWith: parts ]
]

{ #category : 'private' }
StliveSendTool >> describeValue: aValue [

	| result object |
	result := { 'class' -> (aValue at: 'class'). 'print' -> (aValue at: 'print') } asDictionary.
	aValue at: 'size' ifPresent: [ :size | result at: 'size' put: size ].
	object := (StliveHandles current at: (aValue at: 'ref' ifAbsent: [ ^ result ])) object.
	budget := length - (aValue at: 'print') size.
	(self partsOf: object depth: depth) ifNotEmpty: [ :parts | result at: 'parts' put: parts ].
	^ result
]

{ #category : 'accessing' }
StliveSendTool >> description [

	| code |
	code := { 'type' -> 'string'. 'description' -> 'Pharo statements, as typed in a playground' } asDictionary.
	^ { 'type' -> 'function'.
	  'function' -> { 'name' -> 'send'.
		  'description' -> 'Evaluate Smalltalk code in the live image. Answers its value or its exception, and what it wrote to the Transcript.'.
		  'parameters' -> { 'type' -> 'object'. 'properties' -> { 'code' -> code } asDictionary. 'required' -> #( 'code' ) } asDictionary } asDictionary } asDictionary
]

{ #category : 'private' }
StliveSendTool >> guard: aBlock ifNot: failBlock [

	^ StliveGuard value: aBlock within: 1000 ifFailed: [ :failure | failBlock value ] ifStuck: failBlock
]

{ #category : 'initialization' }
StliveSendTool >> initialize [

	super initialize.
	timeLimit := 30000.
	depth := 2.
	items := 10.
	length := 2000
]

{ #category : 'accessing' }
StliveSendTool >> items: aCount [

	items := aCount
]

{ #category : 'accessing' }
StliveSendTool >> length: aCount [

	length := aCount
]

{ #category : 'private' }
StliveSendTool >> partsOf: anObject depth: aDepth [
	"Pairs of a name and a print, each followed by its own parts, for as long as the budget of characters lasts."

	| contents parts |
	aDepth <= 0 ifTrue: [ ^ #(  ) ].
	contents := self guard: [ StliveContents of: anObject limit: items ] ifNot: [ ^ #(  ) ].
	parts := OrderedCollection new.
	contents value do: [ :each | budget > 0 ifTrue: [ parts add: (self describePart: each depth: aDepth - 1) ] ].
	contents key > parts size ifTrue: [ parts add: (contents key - parts size) printString , ' more' ].
	^ parts asArray
]

{ #category : 'private' }
StliveSendTool >> resultOf: aSource [

	| run outcome result |
	run := [ StliveRuns current newRunOf: (StliveEvaluation new setRequest: { 'source' -> aSource } asDictionary) owner: StliveRuns current shell ]
		       on: StliveError
		       do: [ :error |
			       ^ (error asJson at: 'details') at: 'error' put: 'It does not compile: ' , error messageText; yourself ].
	run beQuiet; printLimit: length.
	outcome := run root outcomeOf: [ run start ] within: timeLimit.
	result := self describeEnd: (outcome at: 'session').
	(outcome at: 'output') ifNotEmpty: [ :text | result at: 'output' put: (self cut: text to: length) ].
	(outcome at: 'warnings') ifNotEmpty: [ :texts | result at: 'warnings' put: (texts collect: [ :each | self cut: each to: 200 ]) ].
	^ result
]

{ #category : 'sending' }
StliveSendTool >> send: aSource [
	"The server does the waiting, so that the agent's own process can be suspended meanwhile."

	| done result |
	done := Semaphore new.
	StliveServer current fork: [ [ result := self resultOf: aSource ] ensure: [ done signal ] ] named: 'send'.
	done wait.
	^ result ifNil: [ { 'error' -> 'The image could not evaluate this.' } asDictionary ]
]

{ #category : 'accessing' }
StliveSendTool >> timeLimit: milliseconds [

	timeLimit := milliseconds
]
