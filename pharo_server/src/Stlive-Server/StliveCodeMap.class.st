"
I say, for one compiled method or block, at which pcs statements begin and messages are sent.
"
Class {
	#name : 'StliveCodeMap',
	#superclass : 'Object',
	#instVars : [
		'statements',
		'sends'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveCodeMap >> hasStatement: aRange [

	^ statements includes: aRange
]

{ #category : 'initialization' }
StliveCodeMap >> initialize [

	super initialize.
	statements := Dictionary new.
	sends := Dictionary new
]

{ #category : 'accessing' }
StliveCodeMap >> moveStatementAt: aPc to: anEarlierPc [

	((statements includesKey: aPc) and: [ (statements includesKey: anEarlierPc) not ]) ifTrue: [
		statements at: anEarlierPc put: (statements removeKey: aPc) ]
]

{ #category : 'accessing' }
StliveCodeMap >> nextSendFrom: aPc [
	"Its pc; nil if another statement begins before it."

	^ (self sendsAheadOf: aPc) ifEmpty: [ nil ] ifNotEmpty: [ :pcs | pcs first ]
]

{ #category : 'accessing' }
StliveCodeMap >> nextStatementFrom: aPc [

	^ (statements keys select: [ :each | each >= aPc ]) ifEmpty: [ aPc ] ifNotEmpty: [ :later | later min ]
]

{ #category : 'accessing' }
StliveCodeMap >> pcOfSend: aSend [
	"The reverse of #sendAt:."

	^ sends keyAtValue: aSend ifAbsent: [ nil ]
]

{ #category : 'accessing' }
StliveCodeMap >> pcOfStatement: aRange [

	^ statements keyAtValue: aRange ifAbsent: [ nil ]
]

{ #category : 'accessing' }
StliveCodeMap >> sendAt: aPc [
	"The selector and the range, as an association, or nil."

	^ sends at: aPc ifAbsent: [ nil ]
]

{ #category : 'building' }
StliveCodeMap >> sendAt: aPc put: aSelector range: aRange [

	sends at: aPc put: aSelector -> aRange
]

{ #category : 'accessing' }
StliveCodeMap >> sendsAheadOf: aPc [
	"The pcs of the sends from aPc to the end of its statement."

	| end |
	end := (statements keys select: [ :each | each > aPc ]) ifEmpty: [ nil ] ifNotEmpty: [ :later | later min ].
	^ (sends keys select: [ :each | each >= aPc and: [ end isNil or: [ each < end ] ] ]) asArray sorted
]

{ #category : 'accessing' }
StliveCodeMap >> statementAt: aPc [

	^ statements at: aPc ifAbsent: [ nil ]
]

{ #category : 'building' }
StliveCodeMap >> statementAt: aPc put: aRange [
	"Where nested statements begin at the same pc, as a loop and its condition do, give the innermost."

	statements at: aPc put: aRange
]
