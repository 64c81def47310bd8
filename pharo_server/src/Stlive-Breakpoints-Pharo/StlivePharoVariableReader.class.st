"
I know where the contexts at one place keep a variable: how many blocks further out, in which temporary, and, if blocks share and assign it, where in the Array that this temporary holds.
"
Class {
	#name : 'StlivePharoVariableReader',
	#superclass : 'Object',
	#instVars : [
		'depth',
		'index',
		'vectorIndex'
	],
	#category : 'Stlive-Breakpoints-Pharo',
	#package : 'Stlive-Breakpoints-Pharo'
}

{ #category : 'instance creation' }
StlivePharoVariableReader class >> named: aName in: aContext [

	^ self new findName: aName in: aContext
]

{ #category : 'initialization' }
StlivePharoVariableReader >> findName: aName in: aContext [

	| scope variable owner context |
	scope := (StlivePharoCleanBlocks scopeOf: aContext) astScope.
	variable := scope lookupVar: aName.
	variable isTempVectorTemp ifTrue: [
		vectorIndex := variable index.
		variable := scope lookupVar: variable vectorName ].
	index := variable index.
	owner := scope lookupDefiningContextForVariable: variable startingFrom: (StlivePharoCleanBlocks scopeOf: aContext).
	depth := 0.
	context := aContext.
	[ context == owner ] whileFalse: [
		depth := depth + 1.
		context := context closure outerContext ]
]

{ #category : 'reading' }
StlivePharoVariableReader >> valueIn: aContext ifAbsent: aBlock [
	"A context that has returned holds nil, whatever it held."

	| context value |
	context := aContext.
	1 to: depth do: [ :ignored | context := context closure outerContext ifNil: [ ^ aBlock value: aContext ] ].
	value := context tempAt: index.
	(value == nil and: [ vectorIndex notNil or: [ depth > 0 and: [ context isDead ] ] ]) ifTrue: [ ^ aBlock value: aContext ].
	^ vectorIndex ifNil: [ value ] ifNotNil: [ value at: vectorIndex ]
]
