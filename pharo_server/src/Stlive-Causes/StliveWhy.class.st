"
I follow one value back through assignments, arguments, returns and collections, to the expression that made it.

Each of my following methods notes what it finds, and answers a block that goes on, or nil at the end: a value may have passed through more frames than a stack can hold. Before I go on from a variable or an element I check that it held this very value, so where I cannot be sure I end, and say so.
maker is the expression that made my value. toCollection starts another StliveWhy on the collection that I am looking into.
"
Class {
	#name : 'StliveWhy',
	#superclass : 'Object',
	#instVars : [
		'timeline',
		'log',
		'states',
		'value',
		'causes',
		'ending',
		'maker',
		'toCollection'
	],
	#category : 'Stlive-Causes',
	#package : 'Stlive-Causes'
}

{ #category : 'instance creation' }
StliveWhy class >> of: aSubject in: aTimeline [

	^ (self new setTimeline: aTimeline value: aSubject value) run: aSubject
]

{ #category : 'following' }
StliveWhy >> assignmentOf: aName at: aTime [

	| moment node |
	moment := (timeline momentAt: aTime) ifNil: [ ^ self note: #outside at: nil range: nil time: aTime + 1; end: #outside ].
	moment id = aTime ifFalse: [ ^ self storedDuring: moment at: aTime ].
	node := moment code syntax innermostAt: moment range first suchThat: [ :each | each kind == #assignment and: [ each name = aName ] ].
	node ifNil: [ ^ self inlinedParameter: aName at: moment ].
	self note: #assigned at: moment range: node range time: aTime + 1.
	^ [ self expression: (self node: node value at: moment before: aTime) ]
]

{ #category : 'private' }
StliveWhy >> before: aSend at: aMoment was: anElement of: aCollection [
	"The same element before aSend, if that has only moved it, as growing and sorting do; or nil."

	| now earlier |
	(self is: aCollection madeBy: aSend at: aMoment) ifTrue: [ ^ nil ].
	now := (StliveElements of: aCollection at: aMoment time in: states) detect: [ :each | each place isSameAs: anElement place ] ifNone: [ anElement ].
	(aSend selector == #at:put: and: [ now hasKey: { aSend valueOf: aSend node arguments first ifUnknown: [ now key ifNotNil: [ :key | key first ] ] } ])
		ifTrue: [ ^ nil ].
	earlier := (StliveElements of: aCollection at: aSend start in: states) select: [ :each | each value == value ].
	earlier do: [ :each | (each hasKey: now key) ifTrue: [ ^ each ] ].
	(aSend storesLastArgument and: [ (aSend valueOf: aSend node arguments last ifUnknown: [ value ]) == value and: [ now key notNil ] ]) ifTrue: [ ^ nil ].
	^ earlier size = 1 ifTrue: [ earlier first ]
]

{ #category : 'accessing' }
StliveWhy >> causes [
	"Newest first."

	^ causes
]

{ #category : 'following' }
StliveWhy >> conditional: anExpression [

	| node |
	node := anExpression node.
	anExpression branch ifNotNil: [ :block | ^ [ self expression: (anExpression part: block children last) ] ].
	((#( #and: #or: #ifNil: #ifNotNil: ) includes: node name) and: [ node arguments first children notEmpty ]) ifTrue: [
		^ [ self expression: (anExpression part: node receiver) ] ].
	^ self madeBy: anExpression
]

{ #category : 'private' }
StliveWhy >> copied: aName by: aBlockActivation from: anOuterActivation [
	"The variable of which a block has a copy, as the activation that made the block had it; or nil."

	| range |
	range := aBlockActivation code range.
	^ (StliveExpressionAt
		   node: (StliveSyntax from: { #variable. range first. range last. aName. #(  ) })
		   in: anOuterActivation
		   code: anOuterActivation code
		   before: aBlockActivation enteredAt
		   timeline: timeline) subject ifNotNil: [ :subject | subject kind == #variable ifTrue: [ subject ] ]
]

{ #category : 'following' }
StliveWhy >> copiedBy: aSend at: aMoment into: anObject [

	| original state |
	self note: #stored at: aMoment range: aSend node range time: aMoment time.
	original := aSend valueOf: aSend node receiver ifUnknown: [ ^ self end: #library ].
	state := (states stateOf: original at: aSend start) ifNil: [ ^ self end: #library ].
	(state slots count: [ :each | each == value ]) = 1 ifFalse: [ ^ self end: #library ].
	(state slotNames at: (state slots identityIndexOf: value)) in: [ :name |
		^ [ self slot: (StlivePlace in: original at: name) named: name asString before: aSend start ] ]
]

{ #category : 'following' }
StliveWhy >> element: anElement of: aCollection before: aTime [

	| time moment |
	time := anElement places inject: 0 into: [ :latest :each | (states lastChangeOf: each before: aTime downTo: latest + 1) ifNil: [ latest ] ].
	time = 0 ifTrue: [ ^ (self written: anElement in: aCollection) ifNil: [ self makingOf: aCollection before: aTime as: #held ] ].
	moment := (timeline momentAt: time) ifNil: [ ^ self note: #outside at: nil range: nil time: time + 1; end: #outside ].
	(StliveSend at: moment in: timeline) ifNotNil: [ :send |
		(self before: send at: moment was: anElement of: aCollection) ifNotNil: [ :earlier |
			^ [ self element: earlier of: aCollection before: send start ] ] ].
	^ self storedDuring: moment at: time
]

{ #category : 'private' }
StliveWhy >> elementOf: anObject readBy: aSend [
	"nil unless it is clear which one aSend has taken."

	| same key |
	(states objects isConstant: anObject) ifTrue: [ ^ nil ].
	same := (StliveElements of: anObject at: aSend start in: states) select: [ :each | each value == value ].
	same ifEmpty: [ ^ nil ].
	key := aSend keyIfUnknown: [ self ].
	key == self ifFalse: [ same do: [ :each | (each hasKey: { key }) ifTrue: [ ^ each ] ] ].
	(aSend mayFindNone and: [ states objects isConstant: value ]) ifTrue: [ ^ nil ].
	(same size = 1 or: [ aSend selector == #removeFirst ]) ifTrue: [ ^ same first ].
	^ (#( #last #removeLast ) includes: aSend selector) ifTrue: [ same last ]
]

{ #category : 'private' }
StliveWhy >> end: aSymbol [

	ending := aSymbol.
	^ nil
]

{ #category : 'accessing' }
StliveWhy >> ending [
	"#made, #never_set, #unassigned, #outside, #before_record, #library or #too_long."

	^ ending
]

{ #category : 'private' }
StliveWhy >> entryOf: anActivation [

	^ StliveMoment id: anActivation enteredAt time: anActivation enteredAt activation: anActivation code: anActivation code pc: 0 range: anActivation code range
]

{ #category : 'following' }
StliveWhy >> expression: anExpression [

	| node |
	node := anExpression node.
	node kind == #variable ifTrue: [
		node name = 'thisContext' ifTrue: [ ^ self madeBy: anExpression ].
		(anExpression subject ifNil: [ ^ self end: #before_record ]) in: [ :subject |
			^ (subject kind == #slot and: [ node name first isUppercase and: [ (StliveExecution current classOf: value) isMeta ] ])
				  ifTrue: [ self madeBy: anExpression ]
				  ifFalse: [ self subject: subject ] ] ].
	node kind == #assignment ifTrue: [ ^ [ self expression: (anExpression part: node value) ] ].
	node kind == #cascade ifTrue: [ ^ [ self expression: (anExpression part: node children last) ] ].
	node kind == #send ifFalse: [ ^ self madeBy: anExpression ].
	^ anExpression resultTime
		  ifNil: [ anExpression isConditional ifTrue: [ self conditional: anExpression ] ifFalse: [ self madeBy: anExpression ] ]
		  ifNotNil: [ :time | self resultOf: anExpression at: time ]
]

{ #category : 'private' }
StliveWhy >> firstOf: anActivation [

	^ anActivation enteredAt >= log first ifTrue: [ timeline momentAt: anActivation enteredAt ]
]

{ #category : 'following' }
StliveWhy >> firstSeen: anObject at: aMoment as: aKind [
	"Only what a class answers, or a copy, is known to be new there."

	| send isNew |
	send := (StliveSend at: aMoment in: timeline) ifNil: [ ^ self end: #before_record ].
	isNew := (StliveExecution current classOf: (send valueOf: send node receiver ifUnknown: [ nil ])) isMeta and: [
		         (#( 'new' 'basicNew' 'with' ) anySatisfy: [ :each | send selector beginsWith: each ]) ].
	isNew := isNew or: [ send selector asLowercase includesSubstring: 'copy' ].
	aKind == #held ifTrue: [
		(self sourceIn: send storedAt: aMoment id) ifNotNil: [ :next |
			self note: #stored at: aMoment range: send node range time: aMoment time.
			^ next ] ].
	(aKind == #copied and: [ isNew ]) ifTrue: [ ^ self copiedBy: send at: aMoment into: anObject ].
	isNew ifFalse: [ ^ self note: #seen at: aMoment range: send node range time: aMoment time; end: #before_record ].
	^ self note: (aKind == #never_set ifTrue: [ aKind ] ifFalse: [ #made ]) at: aMoment range: send node range time: aMoment time;
	  end: (aKind == #never_set ifTrue: [ aKind ] ifFalse: [ #made ])
]

{ #category : 'following' }
StliveWhy >> follow: aBlock [

	| next deadline |
	deadline := Time millisecondClockValue + 20000.
	next := aBlock.
	[ next isNil ] whileFalse: [
		next := Time millisecondClockValue > deadline
			        ifTrue: [ self end: #too_long ]
			        ifFalse: [
				        next on: StliveError do: [ :error | error code = 'stale_ref' ifTrue: [ self end: #before_record ] ifFalse: [ error pass ] ] ] ]
]

{ #category : 'following' }
StliveWhy >> inlinedParameter: aName at: aMoment [
	"That of a loop or of a test for nil. Otherwise a temporary, which an inlined block makes nil each time."

	| send |
	send := aMoment code syntax innermostAt: aMoment range first suchThat: [ :each |
		        each kind == #send and: [ each arguments anySatisfy: [ :block | block kind == #block and: [ block name includes: aName ] ] ] ].
	send ifNil: [
		(log siteAt: aMoment id) code ifNil: [ ^ self storedDuring: aMoment at: aMoment id ].
		^ self note: #unassigned at: aMoment range: nil time: aMoment time; end: #unassigned ].
	(send name beginsWith: 'to:') ifTrue: [ ^ self note: #made at: aMoment range: send range time: aMoment time; end: #made ].
	^ [ self expression: (self node: send receiver at: aMoment before: aMoment id) ]
]

{ #category : 'private' }
StliveWhy >> is: anActivation inside: anObject [

	| each |
	each := anActivation.
	20 timesRepeat: [
		each receiver == anObject ifTrue: [ ^ true ].
		each := each caller ifNil: [ ^ false ] ].
	^ false
]

{ #category : 'testing' }
StliveWhy >> is: aCollection madeBy: aSend at: aMoment [
	"Then the nils that it held before were nobody's."

	^ (log valueAt: aMoment id) == aCollection and: [
		  aSend node children noneSatisfy: [ :each | (aSend valueOf: each ifUnknown: [ nil ]) == aCollection ] ]
]

{ #category : 'private' }
StliveWhy >> isLiteral: aSyntax in: aRecordedCode [
	"Whether it is nil, true or false, and that is the value."

	^ aSyntax kind == #literal and: [
		  (value == nil or: [ value == true or: [ value == false ] ]) and: [
			  (aRecordedCode method sourceCode copyFrom: aSyntax start to: aSyntax stop) = value printString ] ]
]

{ #category : 'following' }
StliveWhy >> madeBy: anExpression [

	maker := anExpression.
	^ self note: #made at: anExpression statement range: anExpression node range time: anExpression time; end: #made
]

{ #category : 'accessing' }
StliveWhy >> maker [

	^ maker
]

{ #category : 'following' }
StliveWhy >> makingOf: anObject before: aTime as: aKind [
	"The first send that has answered anObject, but for those of its own initialization. aKind says what the value is to it: #made, #never_set, #copied or #held."

	log from: log first upTo: aTime do: [ :time :site :subject :result |
		(result == anObject and: [ subject class == StliveActivation and: [ site kind == #result and: [ (self is: subject inside: anObject) not ] ] ]) ifTrue: [
			^ self firstSeen: anObject at: (timeline momentAt: time) as: aKind ] ].
	^ self end: #before_record
]

{ #category : 'private' }
StliveWhy >> node: aSyntax at: aMoment before: aTime [

	^ StliveExpressionAt node: aSyntax in: aMoment activation code: aMoment code before: aTime timeline: timeline
]

{ #category : 'private' }
StliveWhy >> note: aKind at: aMomentOrNil range: aRangeOrNil time: aTime [
	"A block that only makes the value is one step."

	| cause |
	cause := StliveCause kind: aKind at: aMomentOrNil range: aRangeOrNil value: value time: aTime.
	((aKind == #made or: [ aKind == #returned ]) and: [ causes notEmpty and: [ causes last isAtSamePlaceAs: cause ] ]) ifTrue: [ causes removeLast ].
	causes add: cause
]

{ #category : 'following' }
StliveWhy >> operand: anIndex of: anActivation [
	"0 is the receiver."

	| entry send |
	entry := self entryOf: anActivation.
	send := entry caller ifNotNil: [ :caller | StliveSend at: caller in: timeline ].
	send ifNil: [
		anIndex = 0 ifTrue: [ ^ self makingOf: value before: entry time as: #made ].
		^ self note: #argument at: (self firstOf: anActivation) range: nil time: entry time; end: (anActivation caller ifNil: [ #before_record ] ifNotNil: [ #library ]) ].
	^ self passedBy: send as: (self operand: anIndex of: anActivation in: send) at: entry
]

{ #category : 'private' }
StliveWhy >> operand: anIndex of: anActivation in: aSend [
	"The node, if aSend has called anActivation itself; or nil."

	| node |
	node := aSend node.
	anActivation code isBlock
		ifTrue: [ ((#( 'value:' 'cull:' ) anySatisfy: [ :each | aSend selector beginsWith: each ]) and: [ (aSend selector includesSubstring: 'during') not ]) ifFalse: [ ^ nil ] ]
		ifFalse: [ anActivation code method selector == aSend selector ifFalse: [ ^ nil ] ].
	^ (node children at: anIndex + 1 ifAbsent: [ ^ nil ]) in: [ :operand |
		  (operand kind == #literal or: [ (aSend valueOf: operand ifUnknown: [ value ]) == value ]) ifTrue: [ operand ] ]
]

{ #category : 'following' }
StliveWhy >> passedBy: aSend as: anOperandOrNil at: anEntry [

	| expression |
	anOperandOrNil ifNotNil: [
		expression := aSend operand: anOperandOrNil.
		(anOperandOrNil kind == #variable and: [ anOperandOrNil name = 'self' ]) ifFalse: [
			self note: #argument at: (expression latestMoment ifNil: [ anEntry caller ]) range: aSend node range time: anEntry time ].
		^ [ self expression: expression ] ].
	self note: #argument at: ((aSend operand: aSend node) latestMoment ifNil: [ anEntry caller ]) range: aSend node range time: anEntry time.
	^ (self throughLibrary: aSend mayBeElement: true) ifNil: [ self end: #library ]
]

{ #category : 'following' }
StliveWhy >> resultOf: anExpression at: aTime [

	| send kind |
	send := StliveSend of: anExpression node in: anExpression activation code: anExpression code before: aTime timeline: timeline.
	(send exitWith: value) ifNotNil: [ :time | ^ self returnAt: time ].
	(self throughLibrary: send mayBeElement: send readsElement) ifNotNil: [ :next | ^ next ].
	kind := send onlyPassesOn ifTrue: [ #returned ] ifFalse: [ #made ].
	^ self note: kind at: (timeline momentAt: aTime) range: send node range time: aTime; end: (kind == #made ifTrue: [ #made ] ifFalse: [ #library ])
]

{ #category : 'following' }
StliveWhy >> returnAt: aTime [

	| moment own node last |
	moment := timeline momentAt: aTime.
	own := self syntaxOf: moment code.
	log callsOf: moment activation before: aTime do: [ :time :site :ignored |
		site statement ifNotNil: [ :range |
			node := own innermostAt: range first suchThat: [ :each | each kind == #return ].
			last := node ifNil: [ (own kind == #block or: [ moment code method isDoIt ]) ifTrue: [ own children last ] ].
			last ifNil: [ ^ self returnedSelfAt: moment ].
			self note: #returned at: moment range: last range time: aTime.
			^ [ self expression: (self node: (node ifNil: [ last ] ifNotNil: [ node value ]) at: moment before: aTime) ] ] ].
	^ own kind == #block
		  ifTrue: [ self note: #made at: moment range: own range time: aTime; end: #made ]
		  ifFalse: [ self returnedSelfAt: moment ]
]

{ #category : 'following' }
StliveWhy >> returnedSelfAt: aMoment [

	aMoment activation receiver == value ifFalse: [ ^ self end: #before_record ].
	self note: #returned at: aMoment range: nil time: aMoment time.
	^ [ self operand: 0 of: aMoment activation ]
]

{ #category : 'private' }
StliveWhy >> run: aSubject [

	self follow: [ self subject: aSubject ]
]

{ #category : 'initialization' }
StliveWhy >> setTimeline: aTimeline value: anObject [

	timeline := aTimeline.
	log := aTimeline log.
	states := aTimeline states.
	value := anObject.
	causes := OrderedCollection new
]

{ #category : 'following' }
StliveWhy >> slot: aPlace named: aName before: aTime [

	(states lastChangeOf: aPlace before: aTime downTo: 1) ifNotNil: [ :time | ^ self assignmentOf: aName at: time ].
	^ self makingOf: aPlace holder before: aTime as: (value == nil ifTrue: [ #never_set ] ifFalse: [ #copied ])
]

{ #category : 'following' }
StliveWhy >> sourceIn: aSend storedAt: aTime [

	| holders |
	aSend storesLastArgument ifTrue: [
		(#( #literal #block #array ) includes: aSend node arguments last kind) | (((aSend valueOf: aSend node arguments last ifUnknown: [ value ]) == value))
			ifTrue: [ ^ [ self expression: (aSend operand: aSend node arguments last) ] ] ].
	((StliveSend of: aSend node in: aSend activation code: aSend code before: aTime timeline: timeline) exitWith: value) ifNotNil: [ :time |
		^ [ self returnAt: time ] ].
	holders := aSend node arguments select: [ :each | (aSend valueOf: each ifUnknown: [ self ]) == value or: [ self isLiteral: each in: aSend code ] ].
	holders size = 1 ifTrue: [ ^ [ self expression: (aSend operand: holders first) ] ].
	^ self throughLibrary: aSend mayBeElement: true
]

{ #category : 'following' }
StliveWhy >> storedDuring: aMoment at: aTime [
	"By the library, in the send that aMoment is at."

	| send |
	send := (StliveSend at: aMoment in: timeline) ifNil: [ ^ self note: #stored at: aMoment range: nil time: aMoment time; end: #library ].
	self note: #stored at: aMoment range: send node range time: aMoment time.
	^ (self sourceIn: send storedAt: aTime) ifNil: [ self end: #library ]
]

{ #category : 'following' }
StliveWhy >> subject: aSubject [

	aSubject value == value ifFalse: [ ^ self end: #library ].
	aSubject kind == #variable ifTrue: [ ^ self variable: aSubject ].
	aSubject kind == #receiver ifTrue: [ ^ self operand: 0 of: (timeline homeOf: aSubject moment activation) ].
	aSubject kind == #slot ifTrue: [ ^ self slot: aSubject place named: aSubject name before: aSubject time ].
	aSubject kind == #element ifTrue: [
		toCollection := [ :other | other subject: aSubject whole ].
		^ self element: aSubject element of: aSubject collection before: aSubject time ].
	^ self makingOf: value before: aSubject time as: #made
]

{ #category : 'private' }
StliveWhy >> syntaxOf: aRecordedCode [
	"The node of that method or block itself."

	aRecordedCode isBlock ifFalse: [ ^ aRecordedCode syntax ].
	^ aRecordedCode syntax innermostAt: aRecordedCode range first suchThat: [ :each | each kind == #block ]
]

{ #category : 'following' }
StliveWhy >> throughLibrary: aSend mayBeElement: aBoolean [
	"The library has answered the value, or given it to a block. nil unless it is one of aSend's operands, or is inside one."

	| isRare |
	isRare := (states objects isConstant: value) not.
	(isRare or: [ aSend storesLastArgument or: [ #( #yourself #max: #min: #inject:into: ) includes: aSend selector ] ]) ifTrue: [
		aSend node children do: [ :each |
			(aSend valueOf: each ifUnknown: [ self ]) == value ifTrue: [ ^ [ self expression: (aSend operand: each) ] ] ] ].
	aSend node children do: [ :each |
		| holder |
		holder := aSend valueOf: each ifUnknown: [ nil ].
		(isRare or: [ aBoolean ]) ifTrue: [
			(self elementOf: holder readBy: aSend) ifNotNil: [ :element |
				toCollection := [ :other | other expression: (aSend operand: each) ].
				^ [ self element: element of: holder before: aSend start ] ] ].
		(each == aSend node receiver and: [ aSend node arguments isEmpty ]) ifTrue: [
			| place |
			place := StlivePlace in: holder at: aSend selector.
			(states valueAt: place time: aSend start ifUnknown: [ self ]) == value ifTrue: [
				^ [ self slot: place named: aSend selector asString before: aSend start ] ] ] ].
	^ nil
]

{ #category : 'following' }
StliveWhy >> variable: aSubject [

	| holder parameters |
	holder := timeline holderOf: aSubject variable in: aSubject moment activation.
	(states
		 lastChangeOf: aSubject place
		 before: aSubject time
		 downTo: (aSubject variable vectorIndex ifNil: [ holder enteredAt ] ifNotNil: [ (timeline homeOf: holder) enteredAt ])) ifNotNil: [ :time |
		^ self assignmentOf: aSubject name at: time ].
	[ holder isNil ] whileFalse: [
		| own |
		own := self syntaxOf: holder code.
		parameters := own name.
		(parameters includes: aSubject name) ifTrue: [ ^ self operand: (parameters indexOf: aSubject name) of: holder ].
		(timeline outerOf: holder) ifNotNil: [ :outer |
			(self copied: aSubject name by: holder from: outer) ifNotNil: [ :subject | ^ [ self subject: subject ] ] ].
		holder := nil ].
	(value == nil and: [ (timeline homeOf: aSubject moment activation) enteredAt >= log first ]) ifFalse: [ ^ self end: #before_record ].
	^ self note: #unassigned at: (timeline momentAt: aSubject moment activation enteredAt) range: nil time: aSubject time; end: #unassigned
]

{ #category : 'following' }
StliveWhy >> written: anElement in: aCollection [
	"No send makes a brace array or a literal one, so the array itself is followed to its source. nil if that is neither."

	| other array |
	(StliveExecution current classOf: aCollection) == Array ifFalse: [ ^ nil ].
	other := self class new setTimeline: timeline value: aCollection.
	other follow: [ toCollection value: other ].
	array := other maker ifNil: [ ^ nil ].
	array node kind == #literal ifTrue: [ ^ [ self madeBy: array ] ].
	array node kind == #array ifFalse: [ ^ nil ].
	self note: #stored at: array latestMoment range: array node range time: array time.
	^ [ self expression: (array part: (array node children at: anElement key first)) ]
]
