"
I make objects read-only, so that the virtual machine refuses each write to them. Whichever way Pharo reports that, it ends in an error. So I am a probe at the start of Exception>>#signal, where I look for a StlivePharoRefusedWrite, and do it before any handler hears of the error.

I am also at the start of the two methods by which a program makes an object read-only or writable for its own ends.
"
Class {
	#name : 'StlivePharoWriteBarrier',
	#superclass : 'StliveWriteBarrier',
	#instVars : [
		'protected'
	],
	#category : 'Stlive-Breakpoints-Pharo',
	#package : 'Stlive-Breakpoints-Pharo'
}

{ #category : 'objects' }
StlivePharoWriteBarrier >> add: anObject [
	"The virtual machine keeps some objects writable. That must be no error, since I may be in the middle of a program's write."

	(anObject tryPrimitive: 164 withArgs: { true }) == false ifTrue: [ protected add: anObject ]
]

{ #category : 'private' }
StlivePharoWriteBarrier >> follow: aContext [
	"Both methods answer whether the object was read-only."

	| object wasReadOnly |
	object := aContext receiver.
	(object isReadOnlyObject and: [ (watches watchesOf: { object }) notEmpty ]) ifFalse: [ ^ self ].
	wasReadOnly := self isReadOnly: object.
	aContext selector == #beReadOnlyObject
		ifTrue: [ protected remove: object ifAbsent: [  ] ]
		ifFalse: [ protected add: object ].
	aContext return: wasReadOnly
]

{ #category : 'hitting' }
StlivePharoWriteBarrier >> hitIn: aContext [

	aContext selector == #signal ifTrue: [ ^ self redoWriteBelow: aContext ].
	watches critical: [ self follow: aContext ]
]

{ #category : 'initialization' }
StlivePharoWriteBarrier >> initialize [

	super initialize.
	protected := IdentitySet new
]

{ #category : 'objects' }
StlivePharoWriteBarrier >> isReadOnly: anObject [

	^ anObject isReadOnlyObject and: [ (self protects: anObject) not ]
]

{ #category : 'private' }
StlivePharoWriteBarrier >> isWeakDictionary: aClass [
	"An empty one has no weak part yet to tell it by."

	^ (aClass includesBehavior: Dictionary) and: [
		  { WeakKeyDictionary. WeakIdentityKeyDictionary. WeakValueDictionary. WeakIdentityValueDictionary } anySatisfy: [ :each | aClass includesBehavior: each ] ]
]

{ #category : 'limits' }
StlivePharoWriteBarrier >> obstacleIn: anObject [

	| class |
	class := StliveExecution current classOf: anObject.
	(class isWeak or: [ class isEphemeronClass or: [ self isWeakDictionary: class ] ])
		ifTrue: [ ^ 'Pharo cannot report writes to weak references (' , class name , ')' ].
	(class isBits and: [ { Float32Array. Float64Array. ExternalAddress } anySatisfy: [ :each | class includesBehavior: each ] ])
		ifTrue: [ ^ 'Pharo does not report writes to the elements of ' , class name ].
	(class includesBehavior: AtomicCollection) ifTrue: [ ^ class name , ' has no lock, and relies on writes that nothing interrupts' ].
	class == ProcessList ifTrue: [ ^ 'the virtual machine writes to a ProcessList by itself' ].
	^ nil
]

{ #category : 'objects' }
StlivePharoWriteBarrier >> protects: anObject [

	^ protected includes: anObject
]

{ #category : 'accessing' }
StlivePharoWriteBarrier >> range [
	"No statement's, so it stands for the method's entry."

	^ 1 to: 1
]

{ #category : 'private' }
StlivePharoWriteBarrier >> redoWriteBelow: aContext [

	| write |
	(aContext receiver isKindOf: Error) ifFalse: [ ^ self ].
	write := watches critical: [
		         (StlivePharoRefusedWrite candidatesBelow: aContext) detect: [ :each | each redoFor: watches on: self ] ifNone: [ nil ] ].
	write ifNil: [ ^ self ].
	watches tell: write changed changedBy: write writer.
	write return
]

{ #category : 'objects' }
StlivePharoWriteBarrier >> remove: anObject [

	(self protects: anObject) ifTrue: [ (protected remove: anObject) setIsReadOnlyObject: false ]
]

{ #category : 'accessing' }
StlivePharoWriteBarrier >> slotName [

	^ nil
]

{ #category : 'lifecycle' }
StlivePharoWriteBarrier >> start [

	StliveInstrumentation current hook: self into: { Exception >> #signal. Object >> #beReadOnlyObject. Object >> #beWritableObject }
]

{ #category : 'lifecycle' }
StlivePharoWriteBarrier >> stop [

	protected do: [ :each | each setIsReadOnlyObject: false ].
	protected := IdentitySet new.
	StliveInstrumentation current hook: self into: #(  )
]

{ #category : 'limits' }
StlivePharoWriteBarrier >> unseenWritesTo: anObject [

	^ anObject class isBits
		  ifTrue: [ 'Pharo does not report changes made by copyFrom:, atAllPut:, accessors such as uint32AtOffset:put:, plugins or foreign code, so those do not stop here.' ]
		  ifFalse: [ 'Pharo does not report changes made by copyFrom:, so those do not stop here.' ]
]
