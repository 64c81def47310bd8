"
I am one halt of a session: why, where, and how to go on. I make frames only as far down as someone looks, leave out the server's own, and hold the references that are good until the session runs again.
"
Class {
	#name : 'StliveStop',
	#superclass : 'Object',
	#instVars : [
		'control',
		'reason',
		'top',
		'range',
		'isBefore',
		'continuation',
		'exception',
		'breakpoints',
		'note',
		'frames',
		'next',
		'refs',
		'pc',
		'isOver'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'instance creation' }
StliveStop class >> reason: aString top: aContext in: aControl [

	^ self new setReason: aString top: aContext control: aControl
]

{ #category : 'printing' }
StliveStop class >> textOf: aBlock [
	"aBlock asks an exception for a text, and may do anything instead. Answer a String of bounded size."

	| text |
	text := StliveGuard
		        value: [
			        | answer |
			        answer := aBlock value asString.
			        answer isString ifTrue: [ answer ] ifFalse: [ Error signal: 'it is no string' ] ]
		        within: 1000
		        ifFailed: [ :failure | '<its description fails: ' , (failure isString ifTrue: [ failure ] ifFalse: [ 'no text' ]) , '>' ]
		        ifStuck: [ '<its description takes too long>' ].
	^ text size > 2000 ifTrue: [ (text first: 2000) , '...' ] ifFalse: [ text ]
]

{ #category : 'references' }
StliveStop >> add: anObject [

	^ refs add: (StliveHandles current add: anObject)
]

{ #category : 'describing' }
StliveStop >> asJson [

	| json |
	json := Dictionary new.
	json
		at: 'reason' put: reason;
		at: 'message' put: note;
		at: 'breakpoints' put: (breakpoints collect: [ :each | each id ]).
	exception ifNotNil: [ json at: 'type' put: exception class name asString; at: 'message' put: self exceptionText ].
	reason = 'recursion' ifTrue: [ json at: 'cycle' put: self cycle ].
	self isAimed ifFalse: [
		self firstApplicationFrame ifNotNil: [ :frame | json at: 'first_application_frame' put: frame asJson ] ].
	^ json
]

{ #category : 'initialization' }
StliveStop >> before: aRange [
	"My top context is about to execute the statement or send at aRange."

	range := aRange.
	pc := StliveExecution current track: top pc in: top.
	isBefore := true
]

{ #category : 'initialization' }
StliveStop >> breakpoints: someBreakpoints note: aStringOrNil [

	breakpoints := someBreakpoints.
	note := aStringOrNil
]

{ #category : 'accessing' }
StliveStop >> continuation [
	"The context in which the process goes on. It may lie above my top, in the code that signalled or probed."

	^ continuation
]

{ #category : 'initialization' }
StliveStop >> continuation: aContext [

	continuation := aContext
]

{ #category : 'accessing' }
StliveStop >> control [

	^ control
]

{ #category : 'describing' }
StliveStop >> cycle [
	"The labels of the shortest run of frames that repeats, callers first. The very top may be a detour."

	| labels |
	labels := (50 to: 249) collect: [ :each | (self frameAt: each) ifNotNil: [ :frame | frame label ] ].
	1 to: 60 do: [ :period |
		((period + 1 to: labels size) allSatisfy: [ :each | (labels at: each) = (labels at: each - period) ])
			ifTrue: [ ^ ((labels first: period) copyWithout: nil) reversed ] ].
	^ #(  )
]

{ #category : 'frames' }
StliveStop >> detectFrame: aBlock [

	0 to: StliveStack searchDepth do: [ :index |
		| frame |
		frame := (self frameAt: index) ifNil: [ ^ nil ].
		(aBlock value: frame) ifTrue: [ ^ frame ] ].
	^ nil
]

{ #category : 'accessing' }
StliveStop >> exception [

	^ exception
]

{ #category : 'initialization' }
StliveStop >> exception: anException [

	exception := anException
]

{ #category : 'accessing' }
StliveStop >> exceptionText [

	| prefix |
	prefix := exception class name , ': '.
	^ self class textOf: [
		  | text |
		  text := (self lendVariablesDuring: [ exception description ]) asString.
		  (text beginsWith: prefix) ifTrue: [ text allButFirst: prefix size ] ifFalse: [ text ] ]
]

{ #category : 'frames' }
StliveStop >> firstApplicationFrame [

	^ self detectFrame: [ :each | each isApplication ]
]

{ #category : 'frames' }
StliveStop >> focusJustMyCode: aBoolean [
	"The frame that the user sees on top, and from which a step starts."

	^ ((aBoolean and: [ self isAimed not ]) ifTrue: [ self firstApplicationFrame ]) ifNil: [ self frameAt: 0 ]
]

{ #category : 'frames' }
StliveStop >> frameAt: anIndex [
	"Counting from 0; nil beyond the bottom."

	(next notNil and: [ frames size <= anIndex ]) ifTrue: [ self makeFramesUpTo: anIndex ].
	^ anIndex < frames size ifTrue: [ frames at: anIndex + 1 ]
]

{ #category : 'frames' }
StliveStop >> framesFrom: anIndex count: aCount [
	"Fewer where the stack ends."

	self makeFramesUpTo: anIndex + aCount - 1.
	^ (anIndex + 1 to: (anIndex + aCount min: frames size)) collect: [ :each | frames at: each ]
]

{ #category : 'accessing' }
StliveStop >> headline [
	"The class and the text of my exception."

	| type text |
	type := exception class name asString.
	text := self exceptionText.
	^ text = type ifTrue: [ type ] ifFalse: [ type , ': ' , text ]
]

{ #category : 'testing' }
StliveStop >> isAimed [
	"Whether the user chose this place, by a step or a breakpoint."

	^ #( 'step' 'breakpoint' 'entry' 'restart' ) includes: reason
]

{ #category : 'testing' }
StliveStop >> isBeforeStatement [

	^ isBefore and: [ ((control codeMapOf: top) statementAt: (self nextPcOf: top)) notNil ]
]

{ #category : 'testing' }
StliveStop >> isDeadEnd [
	"A return to a method that is gone has nowhere to go on."

	^ reason ~= 'signal' and: [ exception isKindOf: BlockCannotReturn ]
]

{ #category : 'testing' }
StliveStop >> isFailure [

	^ #( 'exception' 'assertion' 'timeout' 'recursion' 'memory' ) includes: reason
]

{ #category : 'references' }
StliveStop >> lendVariablesDuring: aBlock [
	"aBlock runs user code in a process of the server's, such as #printOn:."

	^ isOver ifTrue: aBlock ifFalse: [ StliveProcessVariables of: self process readDuring: aBlock ]
]

{ #category : 'private' }
StliveStop >> makeFramesUpTo: anIndex [

	| origins |
	origins := StliveOrigins current.
	control server critical: [
		[ next notNil and: [ frames size <= anIndex ] ] whileTrue: [
			(origins isHidden: next) ifFalse: [ frames add: (StliveFrame on: next index: frames size in: self) ].
			next := next sender ] ]
]

{ #category : 'accessing' }
StliveStop >> nextPcOf: aContext [
	"Where aContext goes on, past the rest of a probe."

	(aContext == top and: [ isBefore ]) ifFalse: [ ^ aContext pc ].
	^ continuation == top ifTrue: [ pc value ] ifFalse: [ (control codeMapOf: top) nextStatementFrom: pc value ]
]

{ #category : 'resuming' }
StliveStop >> presentDuring: aBlock [

	(isBefore and: [ continuation == top ])
		ifTrue: [ StliveExecution current whileStoppedBefore: top do: aBlock ]
		ifFalse: aBlock
]

{ #category : 'accessing' }
StliveStop >> process [

	^ control session process
]

{ #category : 'accessing' }
StliveStop >> rangeOf: aContext [

	^ (aContext == top ifTrue: [ range ]) ifNil: [ StliveExecution current rangeOf: aContext ]
]

{ #category : 'accessing' }
StliveStop >> reason [

	^ reason
]

{ #category : 'initialization' }
StliveStop >> reason: aString [

	reason := aString
]

{ #category : 'references' }
StliveStop >> release [

	isOver := true.
	StliveHandles current releaseAll: refs.
	refs := OrderedCollection new
]

{ #category : 'accessing' }
StliveStop >> sendsAheadIn: aContext [
	"The pcs of those that are left of its statement. After a statement's last send, the pc may be the next one's already."

	| map |
	map := control codeMapOf: aContext.
	((aContext == top and: [ isBefore ]) not and: [ (map statementAt: aContext pc) notNil ]) ifTrue: [ ^ #(  ) ].
	^ map sendsAheadOf: (self nextPcOf: aContext)
]

{ #category : 'initialization' }
StliveStop >> setReason: aString top: aContext control: aControl [

	reason := aString.
	top := next := aContext.
	control := aControl.
	frames := OrderedCollection new.
	refs := OrderedCollection new.
	breakpoints := #(  ).
	isBefore := isOver := false
]

{ #category : 'accessing' }
StliveStop >> top [

	^ top
]
