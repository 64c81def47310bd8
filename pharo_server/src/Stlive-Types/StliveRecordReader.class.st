"
I note the types that a record shows, from the first calls of each method among its first events. A record has no event for the receiver of a send, so I find that only where the application's own method was entered.
"
Class {
	#name : 'StliveRecordReader',
	#superclass : 'Object',
	#instVars : [
		'record',
		'time',
		'left',
		'counts',
		'found'
	],
	#category : 'Stlive-Types',
	#package : 'Stlive-Types'
}

{ #category : 'instance creation' }
StliveRecordReader class >> on: aRecord [

	^ self new setRecord: aRecord
]

{ #category : 'reading' }
StliveRecordReader >> giveUp [
	"Whoever is reading stops after this part."

	left := 0
]

{ #category : 'testing' }
StliveRecordReader >> isClosed [

	^ record run record ~~ record
]

{ #category : 'testing' }
StliveRecordReader >> isOver [

	^ left <= 0 or: [ self isClosed and: [ time >= record log end ] ]
]

{ #category : 'private' }
StliveRecordReader >> keysAndValuesOf: anActivation do: aBlock [
	"A temporary is read as it was left. One that is nil may never have been assigned."

	| code frame |
	code := anActivation code.
	code isBlock ifFalse: [ aBlock value: 'self' value: anActivation receiver ].
	frame := code variablesOf: anActivation.
	(code variablesAt: anActivation site pc) do: [ :each |
		(each depth = 0 and: [ each index notNil ]) ifTrue: [
			| value |
			value := frame at: each index.
			(each vectorIndex notNil and: [ value ~~ nil ]) ifTrue: [ value := value at: each vectorIndex ].
			value == nil ifFalse: [ aBlock value: each name value: value ] ] ]
]

{ #category : 'private' }
StliveRecordReader >> note: aValue at: aKey in: aRecordedCode [

	aRecordedCode method isDoIt ifTrue: [ ^ self ].
	(found at: aRecordedCode method ifAbsentPut: [ OrderedCollection new ])
		add: aKey -> (StliveSeenTypes nameOf: (StliveExecution current classOf: aValue))
]

{ #category : 'private' }
StliveRecordReader >> noteCall: anActivation for: aStliveTypes [

	| code class |
	code := anActivation code.
	code method isDoIt ifTrue: [ ^ self ].
	self keysAndValuesOf: anActivation do: [ :key :value | self note: value at: key in: code ].
	class := StliveExecution current classOf: anActivation receiver.
	(code isBlock not and: [ code method methodClass isMeta = class isMeta and: [ class instanceSide isAnonymous not ] ]) ifTrue: [
		aStliveTypes noteSlotsOf: anActivation receiver as: class ]
]

{ #category : 'private' }
StliveRecordReader >> noteSendOf: anActivation [

	| caller send |
	caller := anActivation caller code.
	caller method isDoIt ifTrue: [ ^ self ].
	send := (caller sendAt: (caller sendAfter: anActivation callerSite)) ifNil: [ ^ self ].
	send key == anActivation code method selector ifTrue: [ self note: anActivation receiver at: send value first in: caller ]
]

{ #category : 'private' }
StliveRecordReader >> read: aSite on: anActivation value: aValue for: aStliveTypes [

	| kind |
	kind := aSite kind.
	kind == #enter ifTrue: [
		(self wants: aSite) ifTrue: [ self noteCall: anActivation for: aStliveTypes ].
		(aSite code isBlock not and: [ anActivation caller notNil and: [ self wants: anActivation callerSite ] ]) ifTrue: [
			self noteSendOf: anActivation ] ].
	((kind == #leave or: [ kind == #return and: [ aSite code isBlock not ] ]) and: [ self wants: aSite ]) ifTrue: [
		self note: aValue at: '^' in: aSite code ]
]

{ #category : 'reading' }
StliveRecordReader >> readInto: aStliveTypes [
	"Other requests get their turn between parts, and may read on themselves."

	[ left > 0 and: [ time < record log end ] ] whileTrue: [
		self readPartInto: aStliveTypes.
		Processor yield ]
]

{ #category : 'private' }
StliveRecordReader >> readPartInto: aStliveTypes [

	| start |
	start := time max: record log first.
	time := start + (left min: 500) min: record log end.
	left := left - (time - start).
	record log from: start upTo: time do: [ :when :site :subject :value |
		site isInteger ifFalse: [ self read: site on: subject value: value for: aStliveTypes ] ].
	found keys do: [ :method | (found removeKey: method ifAbsent: [ nil ]) ifNotNil: [ :all | aStliveTypes seen note: all in: method watched: false ] ]
]

{ #category : 'private' }
StliveRecordReader >> setRecord: aRecord [

	record := aRecord.
	time := 1.
	left := 50000.
	counts := IdentityDictionary new.
	found := IdentityDictionary new
]

{ #category : 'private' }
StliveRecordReader >> wants: aSite [

	^ (counts at: aSite put: (counts at: aSite ifAbsent: [ 0 ]) + 1) <= 8
]
