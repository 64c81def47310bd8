"
I describe values for one answer. Printing is guarded, so a #printOn: that fails or never ends spoils only its own value; once a class has hung, I do not wait for its other instances.
"
Class {
	#name : 'StlivePrinter',
	#superclass : 'Object',
	#instVars : [
		'limit',
		'keeper',
		'stuck'
	],
	#category : 'Stlive-Objects',
	#package : 'Stlive-Objects'
}

{ #category : 'instance creation' }
StlivePrinter class >> limit: aCount [

	^ self limit: aCount keeper: StliveHandles current
]

{ #category : 'instance creation' }
StlivePrinter class >> limit: aCount keeper: aKeeper [
	"aKeeper issues the references: it understands #add:, and #lendVariablesDuring: for code that prints their objects."

	^ self new setLimit: aCount keeper: aKeeper
]

{ #category : 'private' }
StlivePrinter >> cut: aString [

	^ aString size > limit ifTrue: [ (aString first: limit) , '...' ] ifFalse: [ aString ]
]

{ #category : 'describing' }
StlivePrinter >> describe: anObject [

	^ self describe: anObject reachedBy: nil
]

{ #category : 'describing' }
StlivePrinter >> describe: anObject reachedBy: anExpression [

	| class json view |
	class := StliveExecution current classOf: anObject.
	json := Dictionary new.
	class == StliveUnknown ifTrue: [ ^ self put: anObject printString in: (json at: 'class' put: 'unknown'; yourself) ].
	json at: 'class' put: class name asString.
	(self isAtom: class) ifTrue: [ ^ self put: anObject printString in: json ].
	view := StliveObjectView on: anObject reachedBy: anExpression keeper: keeper.
	json at: 'slots' put: class instSize.
	self put: (self guardPrinting: class do: [
				 view itemCount ifNotNil: [ :count | json at: 'size' put: count ].
				 self textOf: anObject class: class ]) in: json.
	(class instSize = 0 and: [ (class includesBehavior: Number) and: [ (json includesKey: 'cut') not ] ]) ifFalse: [
		json at: 'ref' put: (keeper add: view) ].
	^ json
]

{ #category : 'private' }
StlivePrinter >> guardPrinting: aClass do: aBlock [

	(stuck includes: aClass) ifTrue: [ ^ self stuckText: aClass ].
	^ StliveGuard
		  value: [ keeper lendVariablesDuring: aBlock ]
		  within: 1000 + (limit // 100)
		  ifFailed: [ :description | '<a ' , aClass name , ' that fails to print: ' , description , '>' ]
		  ifStuck: [ self stuckText: (stuck add: aClass) ]
]

{ #category : 'private' }
StlivePrinter >> isAtom: aClass [

	^ aClass == SmallInteger or: [ aClass == UndefinedObject or: [ aClass == True or: [ aClass == False or: [
		  aClass == Character or: [ aClass includesBehavior: Float ] ] ] ] ]
]

{ #category : 'describing' }
StlivePrinter >> print: anObject [

	| class |
	class := StliveExecution current classOf: anObject.
	((self isAtom: class) or: [ class == StliveUnknown ]) ifTrue: [ ^ anObject printString ].
	^ self cut: (self guardPrinting: class do: [ self textOf: anObject class: class ])
]

{ #category : 'private' }
StlivePrinter >> put: aString in: aDictionary [

	aString size > limit ifTrue: [ aDictionary at: 'cut' put: true ].
	^ aDictionary at: 'print' put: (self cut: aString); yourself
]

{ #category : 'initialization' }
StlivePrinter >> setLimit: aCount keeper: aKeeper [

	limit := aCount.
	keeper := aKeeper.
	stuck := IdentitySet new
]

{ #category : 'private' }
StlivePrinter >> stuckText: aClass [

	^ '<a ' , aClass name , ' that takes too long to print>'
]

{ #category : 'private' }
StlivePrinter >> textOf: anObject class: aClass [
	"One character more than the limit shows that there was more."

	(aClass includesBehavior: Object) ifFalse: [ ^ 'a ' , aClass name ].
	^ String streamContents: [ :stream | anObject printOn: stream ] limitedTo: limit + 1
]
