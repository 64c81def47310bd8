"
I find the code that was compiled for layouts which classes no longer have, and have it mended. Searching the heap is most of the cost, so one of me serves a whole StliveStandstill, in which no other process makes contexts or blocks.
"
Class {
	#name : 'StlivePharoOldCode',
	#superclass : 'Object',
	#instVars : [
		'methodsByClass',
		'contexts',
		'closures',
		'ofObsoleteClasses',
		'formers',
		'presents',
		'renames',
		'menders',
		'detachers'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoOldCode class >> in: aStandstill [

	^ aStandstill cache: [ self new ]
]

{ #category : 'private' }
StlivePharoOldCode >> addMendersFrom: aLayout [

	(self methodsOf: aLayout owner) do: [ :each |
		(each methodClass == aLayout owner and: [ self isOld: each ]) ifTrue: [
			menders at: each ifAbsentPut: [ StlivePharoMethodMender of: each from: aLayout renames: renames ] ] ]
]

{ #category : 'accessing' }
StlivePharoOldCode >> addMethods: someMethods [
	"Neighbours in the heap are mostly of one class."

	| class list |
	someMethods do: [ :each |
		| owner |
		owner := each numLiterals >= 2 ifTrue: [ each methodClass ].
		(list isNil or: [ owner ~~ class ]) ifTrue: [ list := self methodsOf: (class := owner) ].
		list addLast: each ]
]

{ #category : 'private' }
StlivePharoOldCode >> detacherOf: aMethod for: aClass [

	^ (detachers at: aClass ifAbsentPut: [ IdentityDictionary new ])
		  at: aMethod
		  ifAbsentPut: [ StlivePharoMethodMender of: aMethod from: (self formerLayoutOf: aClass) renames: renames ]
]

{ #category : 'private' }
StlivePharoOldCode >> discardMachineCodeOf: aCompiledCode [

	aCompiledCode withArgs: #( false ) executeMethod: self class >> #primitiveDiscardSearchingContexts:
]

{ #category : 'mending' }
StlivePharoOldCode >> followRenamedSlots: someRenames [

	| table |
	table := IdentityDictionary new.
	someRenames do: [ :each | (table at: each first ifAbsentPut: [ Dictionary new ]) at: each second put: each third ].
	StlivePharoNamedSlot allInstances do: [ :each | each follow: table ].
	self mendFrom: (table keys collect: [ :each | StlivePharoSlotLayout of: each ]) renames: table
]

{ #category : 'private' }
StlivePharoOldCode >> formerLayoutOf: aClass [

	^ formers at: aClass ifAbsent: [ self layoutOf: aClass ]
]

{ #category : 'initialization' }
StlivePharoOldCode >> initialize [
	"Only once the virtual machine has given up its stacks and machine code is every frame an object, with a bytecode pc."

	super initialize.
	Smalltalk vm voidCogVMState.
	"Most contexts and blocks in the heap are young garbage, which a search would find and keep."
	Smalltalk garbageCollectMost.
	contexts := Context allInstances.
	closures := StlivePharoBlockTraps allFullClosures.
	methodsByClass := IdentityDictionary new.
	self addMethods: CompiledMethod allInstances; addMethods: StlivePharoRewrittenMethod allInstances.
	"A class that takes the name of a removed one also takes its binding, by which methods know their class."
	ofObsoleteClasses := IdentitySet new.
	(Class classPool at: #ObsoleteClasses ifAbsent: [ #(  ) ]) do: [ :each | ofObsoleteClasses addAll: each methodDict values ]
]

{ #category : 'private' }
StlivePharoOldCode >> isOld: aMethod [

	| installed |
	installed := aMethod methodClass methodDict at: aMethod selector ifAbsent: [ nil ].
	(installed isCompiledMethod and: [ installed == aMethod or: [ (StlivePharoLinker originalOf: installed) == aMethod ] ]) ifTrue: [ ^ false ].
	^ (ofObsoleteClasses includes: aMethod) not and: [ (StlivePharoMethodMender isDetached: aMethod) not ]
]

{ #category : 'private' }
StlivePharoOldCode >> layoutOf: aClass [

	^ presents at: aClass ifAbsentPut: [ StlivePharoSlotLayout of: aClass ]
]

{ #category : 'mending' }
StlivePharoOldCode >> mendFrom: someLayouts [

	self mendFrom: someLayouts renames: IdentityDictionary new.
	someLayouts do: [ :each | each redirectSpecialSlotsTo: (self layoutOf: each owner) ]
]

{ #category : 'private' }
StlivePharoOldCode >> mendFrom: someLayouts renames: aDictionary [

	| replacements |
	renames := aDictionary.
	formers := IdentityDictionary new.
	presents := IdentityDictionary new.
	menders := IdentityDictionary new.
	detachers := IdentityDictionary new.
	someLayouts do: [ :each | formers at: each owner put: each ].
	someLayouts do: [ :each | self addMendersFrom: each ].
	"Blocks go back to a method's original when its breakpoints are removed."
	menders keysDo: [ :each | (each hasProperty: #stliveOriginal) ifTrue: [ menders at: (StlivePharoLinker originalOf: each) ifPresent: [ :mender | mender mayRunLater ] ] ].
	contexts do: [ :each | (self menderOf: each compiledCode on: each receiver) ifNotNil: [ :mender | mender addContext: each ] ].
	closures do: [ :each | (self menderOfClosure: each) ifNotNil: [ :mender | mender addClosure: each ] ].
	detachers do: [ :byMethod | byMethod do: [ :each | each detach ] ].
	replacements := OrderedCollection new.
	menders keysAndValuesDo: [ :method :mender | replacements addAll: (mender mendFor: (self layoutOf: method methodClass)) ].
	replacements do: [ :each | self discardMachineCodeOf: each key ].
	"Its trees are for the old pcs."
	replacements ifNotEmpty: [ ASTCache default reset ].
	(replacements collect: [ :each | each key ] as: Array) elementsForwardIdentityTo: (replacements collect: [ :each | each value ] as: Array).
	StlivePharoNamedSlot nextGeneration
]

{ #category : 'private' }
StlivePharoOldCode >> menderOf: aCompiledCode on: aReceiver [
	"nil if the code is right as it is."

	| method owner class |
	aCompiledCode ifNil: [ ^ nil ].
	method := aCompiledCode method.
	owner := method methodClass.
	class := thisContext objectClass: aReceiver.
	((formers includesKey: owner) or: [ class ~~ owner and: [ formers includesKey: class ] ]) ifFalse: [ ^ nil ].
	(owner isBehavior not or: [ self suits: class codeOf: owner ]) ifTrue: [ ^ menders at: method ifAbsent: [ nil ] ].
	^ (StlivePharoMethodMender isDetached: method) ifFalse: [ self detacherOf: method for: class ]
]

{ #category : 'private' }
StlivePharoOldCode >> menderOfClosure: aFullClosure [

	| code |
	code := aFullClosure compiledBlock ifNil: [ ^ nil ].
	^ self menderOf: code on: aFullClosure receiver
]

{ #category : 'private' }
StlivePharoOldCode >> methodsOf: aClass [

	^ methodsByClass at: aClass ifAbsentPut: [ OrderedCollection new ]
]

{ #category : 'private' }
StlivePharoOldCode >> primitiveDiscardSearchingContexts: aBoolean [
	"Runs with compiled code as its receiver. Pharo's own method for this searches the heap each time."

	<primitive: 215>
	^ self flushCache
]

{ #category : 'private' }
StlivePharoOldCode >> suits: aClass codeOf: anOwner [
	"Not if aClass has left the hierarchy, or was not rebuilt with it. A clean block runs on nil, and uses no slot."

	^ aClass == anOwner or: [
		  aClass == UndefinedObject or: [
			  ((self formerLayoutOf: aClass) beginsWith: (self formerLayoutOf: anOwner)) and: [
				  (self layoutOf: aClass) beginsWith: (self layoutOf: anOwner) ] ] ]
]
