"
I am one place for class-side state: a class variable, or a class-side slot of one class.
"
Class {
	#name : 'StliveClassVariable',
	#superclass : 'Object',
	#instVars : [
		'owner',
		'name',
		'isSlot'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveClassVariable class >> allOf: aClass [
	"Without the slots that the library declares, such as a TestCase's history, but with a TestResource's instance."

	| slots |
	((self isPlainlyStateless: aClass) or: [ aClass isKindOf: Trait ]) ifTrue: [ ^ #(  ) ].
	slots := aClass withAllSuperclasses asArray flatCollect: [ :each |
		         (StliveOrigins current isApplicationPackage: each package name) ifTrue: [ each class instVarNames asArray ] ifFalse: [ #(  ) ] ].
	"Pharo keeps a class's traits in these."
	slots := slots reject: [ :each | #( #localMethodDict #composition ) includes: each ].
	(aClass inheritsFrom: TestResource) ifTrue: [ slots := slots copyWith: #current ].
	^ (aClass classVarNames asArray collect: [ :each | self new setOwner: aClass name: each isSlot: false ])
	  , (slots collect: [ :each | self new setOwner: aClass name: each isSlot: true ])
]

{ #category : 'private' }
StliveClassVariable class >> isPlainlyStateless: aClass [
	"A quick answer for most classes, since every run of tests asks about all. A send to a metaclass is quicker than one to a class."

	| base |
	base := (aClass class inheritsFrom: TestCase class) ifTrue: [ TestCase ] ifFalse: [ Object ].
	^ aClass class instSize = base class instSize and: [ aClass classPool isEmpty ]
]

{ #category : 'private' }
StliveClassVariable >> addFirst: aCount partsOf: anObject to: aCollection [

	| end |
	end := aCollection size + aCount.
	StliveExecution current partsOf: anObject do: [ :each |
		aCollection size = end ifTrue: [ ^ self ].
		aCollection addLast: each ]
]

{ #category : 'accessing' }
StliveClassVariable >> classesHeld [
	"Those of the objects nearest to my value, with their superclasses. An object may be a proxy, so it is sent nothing, as a set would."

	| found seen pending |
	found := IdentitySet new.
	seen := IdentityDictionary new.
	pending := OrderedCollection with: self value.
	[ pending notEmpty and: [ seen size < 200 ] ] whileTrue: [
		| object class |
		object := pending removeFirst.
		class := StliveExecution current classOf: object.
		((seen includesKey: object) or: [
			 { UndefinedObject. Number. String. Behavior. BlockClosure. Process. Context. CompiledCode } anySatisfy: [ :each | class includesBehavior: each ] ])
			ifFalse: [
				seen at: object put: true.
				found addAll: class withAllSuperclasses.
				class isBytes ifFalse: [ self addFirst: class instSize + 100 partsOf: object to: pending ] ] ].
	^ found
]

{ #category : 'accessing' }
StliveClassVariable >> clear [

	isSlot ifTrue: [ StliveExecution current slotNamed: name of: owner put: nil ] ifFalse: [ owner classVarNamed: name put: nil ]
]

{ #category : 'accessing' }
StliveClassVariable >> identity [
	"Plain data that tells my value from the one before, without keeping that alive."

	| class |
	class := StliveExecution current classOf: self value.
	^ class name , ' ' , (self isImmutable ifTrue: [ self value printString ] ifFalse: [ self value identityHash printString ])
]

{ #category : 'testing' }
StliveClassVariable >> isGlobal [

	^ false
]

{ #category : 'testing' }
StliveClassVariable >> isImmutable [

	| class |
	class := StliveExecution current classOf: self value.
	^ { Number. Boolean. Character. Symbol } anySatisfy: [ :each | class includesBehavior: each ]
]

{ #category : 'testing' }
StliveClassVariable >> isUsedBy: aMethod [

	isSlot ifFalse: [ ^ (StliveCompiler current variablesIn: aMethod) identityIncludes: (owner bindingOf: name) ].
	^ (owner class includesBehavior: aMethod methodClass) and: [
		  (aMethod methodClass hasSlotNamed: name) and: [ StliveCompiler current does: aMethod useSlotNamed: name ] ]
]

{ #category : 'testing' }
StliveClassVariable >> isWrittenBy: aMethod [
	"For a method that uses me."

	^ StliveCompiler current does: aMethod assignTo: name
]

{ #category : 'accessing' }
StliveClassVariable >> key [

	^ owner name asString , ' ' , name asString
]

{ #category : 'accessing' }
StliveClassVariable >> name [

	^ name
]

{ #category : 'accessing' }
StliveClassVariable >> owner [

	^ owner
]

{ #category : 'initialization' }
StliveClassVariable >> setOwner: aClass name: aName isSlot: aBoolean [

	owner := aClass.
	name := aName asSymbol.
	isSlot := aBoolean
]

{ #category : 'accessing' }
StliveClassVariable >> usersIn: anIndex [

	| candidates |
	candidates := isSlot
		              ifTrue: [ owner withAllSuperclasses asArray flatCollect: [ :class |
				              (class class hasSlotNamed: name) ifTrue: [ (anIndex methodsOf: class class) select: [ :each | anIndex includes: each ] ] ifFalse: [ #(  ) ] ] ]
		              ifFalse: [ (anIndex mentioning: name) asArray ].
	^ candidates select: [ :each | self isUsedBy: each ]
]

{ #category : 'accessing' }
StliveClassVariable >> value [

	^ isSlot ifTrue: [ StliveExecution current slotNamed: name of: owner ] ifFalse: [ owner classVarNamed: name ]
]
