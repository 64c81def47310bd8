"
A block holds a copy of each outer variable that its method never assigns again. When the user assigns one, I give the value to every block, and every running call of one, that has a copy.
"
Class {
	#name : 'StlivePharoCopiedVariables',
	#superclass : 'Object',
	#instVars : [
		'context'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'instance creation' }
StlivePharoCopiedVariables class >> of: aContext [

	^ self new setContext: aContext
]

{ #category : 'private' }
StlivePharoCopiedVariables >> indexOf: aName in: aClosure [
	"0 if it has no copy."

	^ (StlivePharoSource nodeOf: (StlivePharoBlockTraps codeOf: aClosure)) scope inComingCopiedVarNames asArray indexOf: aName
]

{ #category : 'private' }
StlivePharoCopiedVariables >> is: aClosure inside: aContext [

	| outer |
	outer := aClosure outerContext.
	[ outer isNil or: [ outer == aContext ] ] whileFalse: [ outer := outer outerContext ].
	^ outer notNil
]

{ #category : 'assigning' }
StlivePharoCopiedVariables >> keepEqualDuring: aBlock [

	| before answer |
	before := self values.
	answer := aBlock value.
	self values keysAndValuesDo: [ :name :new |
		| old |
		old := before at: name ifAbsent: [ new ].
		old == new ifFalse: [ self replace: old with: new inCopiesOf: name ] ].
	^ answer
]

{ #category : 'private' }
StlivePharoCopiedVariables >> replace: oldValue with: newValue inCopiesOf: aName [
	"A block from an earlier turn of an inlined loop has another value, and keeps it."

	| owner indexes |
	owner := context astScope lookupDefiningContextForVariable: (context lookupVar: aName) originalVar startingFrom: context.
	indexes := IdentityDictionary new.
	StlivePharoBlockTraps allFullClosures do: [ :closure |
		| index |
		index := (self is: closure inside: owner) ifTrue: [ self indexOf: aName in: closure ] ifFalse: [ 0 ].
		(index > 0 and: [ (closure basicAt: index) == oldValue ]) ifTrue: [
			closure basicAt: index put: newValue.
			indexes at: closure put: closure numArgs + index ] ].
	indexes ifEmpty: [ ^ self ].
	Context allInstances do: [ :each |
		each isDead ifFalse: [ indexes at: each closure ifPresent: [ :index | each tempAt: index put: newValue ] ] ]
]

{ #category : 'initialization' }
StlivePharoCopiedVariables >> setContext: aContext [

	context := StlivePharoCleanBlocks scopeOf: aContext
]

{ #category : 'private' }
StlivePharoCopiedVariables >> values [
	"Of a context that has returned, some cannot be read."

	| values |
	values := Dictionary new.
	context isDead ifTrue: [ ^ values ].
	context astScope allTempNames do: [ :name | [ values at: name put: (context readVariableNamed: name) ] on: Error do: [  ] ].
	^ values
]
