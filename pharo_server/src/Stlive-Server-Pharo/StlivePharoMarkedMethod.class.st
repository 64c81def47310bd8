"
I am a copy of a compiled method that first sends #value: to a mark, with its receiver, for a StliveOverlay. It shares its blocks and literals with the method beneath, so nothing of it lives on but its frames.

Pharo finds a frame's source through a map in the method's properties. I am that map: the copy's pcs are those of the method beneath, shifted.
"
Class {
	#name : 'StlivePharoMarkedMethod',
	#superclass : 'Object',
	#instVars : [
		'beneath',
		'method',
		'shift'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'accessing' }
StlivePharoMarkedMethod class >> markIn: anObject [
	"nil unless it is a marked method."

	^ ((thisContext objectClass: anObject) == CompiledMethod and: [ anObject hasProperty: #stliveBeneath ]) ifTrue: [ anObject literalAt: anObject numLiterals - 2 ]
]

{ #category : 'instance creation' }
StlivePharoMarkedMethod class >> of: aMethod for: aMark [

	^ self of: aMethod for: aMark unless: nil
]

{ #category : 'instance creation' }
StlivePharoMarkedMethod class >> of: aMethod for: aMark unless: anAssociation [
	"Nothing is sent while its value is true."

	^ self new setMethod: aMethod mark: aMark unless: anAssociation
]

{ #category : 'frames' }
StlivePharoMarkedMethod class >> unmark: aContext [
	"Give it the method beneath, unless it is in the middle of hitting the mark."

	(aContext compiledCode isCompiledMethod and: [ aContext compiledCode hasProperty: #stliveBeneath ]) ifTrue: [
		(aContext compiledCode propertyAt: #stliveBeneath) move: aContext ]
]

{ #category : 'accessing' }
StlivePharoMarkedMethod >> beneath [

	^ beneath
]

{ #category : 'accessing' }
StlivePharoMarkedMethod >> method [

	^ method
]

{ #category : 'frames' }
StlivePharoMarkedMethod >> move: aContext [

	| pc |
	pc := aContext pc.
	(aContext compiledCode == method and: [ method size - beneath size = shift ]) ifFalse: [ ^ self ].
	(pc notNil and: [ beneath isQuick or: [ pc - shift < beneath initialPC ] ]) ifTrue: [ ^ self ].
	aContext instVarNamed: #method put: beneath.
	pc ifNotNil: [ aContext pc: pc - shift ]
]

{ #category : 'frames' }
StlivePharoMarkedMethod >> nodeForPC: aPc [

	^ method ast sourceNodeForPC: (aPc - shift max: beneath initialPC)
]

{ #category : 'private' }
StlivePharoMarkedMethod >> prologueFor: aMarkIndex unless: anIndexOrNil [
	"122 sends #value:, 227 pushes a literal's value, and 184 to 191 jump over one to eight bytes if that is true."

	| send |
	send := (StlivePharoBytecode pushLiteral: aMarkIndex) , StlivePharoBytecode pushReceiver , #( 122 ) , StlivePharoBytecode pop.
	^ anIndexOrNil ifNil: [ send ] ifNotNil: [ (StlivePharoBytecode long: 227 index: anIndexOrNil - 1) , { 183 + send size } , send ]
]

{ #category : 'initialization' }
StlivePharoMarkedMethod >> setMethod: aMethod mark: aMark unless: anAssociationOrNil [
	"The last two literals have fixed meanings. A quick method has ordinary instructions too, after the three bytes of its primitive."

	| count added prologue start header |
	beneath := aMethod.
	count := beneath numLiterals.
	added := anAssociationOrNil ifNil: [ { aMark } ] ifNotNil: [ { anAssociationOrNil. aMark } ].
	prologue := self prologueFor: count - 2 + added size unless: (anAssociationOrNil ifNotNil: [ count - 1 ]).
	start := beneath initialPC + (beneath isQuick ifTrue: [ 3 ] ifFalse: [ 0 ]).
	header := beneath header + added size - (beneath isQuick ifTrue: [ 16r10000 ] ifFalse: [ 0 ]).
	beneath numTemps > 12 ifTrue: [ header := header bitOr: 16r20000 ].
	method := CompiledMethod basicNew: prologue size + beneath size - start + 1 header: header.
	1 to: count do: [ :index | method literalAt: (index < (count - 1) ifTrue: [ index ] ifFalse: [ index + added size ]) put: (beneath literalAt: index) ].
	added withIndexDo: [ :each :index | method literalAt: count - 2 + index put: each ].
	1 to: prologue size do: [ :index | method at: method initialPC + index - 1 put: (prologue at: index) ].
	shift := method initialPC + prologue size - start.
	start to: beneath size do: [ :pc | method at: pc + shift put: (beneath at: pc) ].
	method postCopy.
	method
		propertyAt: #stliveOriginal put: (StlivePharoLinker originalOf: beneath);
		propertyAt: #stliveBeneath put: self;
		propertyAt: #bcToASTCache put: self.
	"Pharo's index of pragmas answers only those of installed methods."
	method cachePragmas
]
