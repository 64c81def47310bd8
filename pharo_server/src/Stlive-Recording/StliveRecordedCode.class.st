"
I am one method or block that reports to the recorder, and know what its pcs mean in its source. That is found out when it is first asked, which for most code is never.
"
Class {
	#name : 'StliveRecordedCode',
	#superclass : 'Object',
	#instVars : [
		'code',
		'method',
		'entry',
		'sites',
		'keepsContexts',
		'codeMap',
		'variables',
		'syntax'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'instance creation' }
StliveRecordedCode class >> on: aCompiledCode in: aMethod variableCount: aCount [

	^ self basicNew setCode: aCompiledCode method: aMethod variableCount: aCount
]

{ #category : 'sites' }
StliveRecordedCode >> addSite: aSite [
	"Answer its number."

	sites addLast: aSite.
	^ sites size
]

{ #category : 'accessing' }
StliveRecordedCode >> code [

	^ code
]

{ #category : 'source' }
StliveRecordedCode >> codeMap [

	^ codeMap ifNil: [ codeMap := self newCodeMap ]
]

{ #category : 'accessing' }
StliveRecordedCode >> entry [
	"The site of my activations' first event."

	^ entry
]

{ #category : 'testing' }
StliveRecordedCode >> isBlock [

	^ code isCompiledMethod not
]

{ #category : 'accessing' }
StliveRecordedCode >> keepsContexts [
	"Whether an activation needs its context after it has returned."

	^ keepsContexts
]

{ #category : 'accessing' }
StliveRecordedCode >> label [

	| name |
	name := method isDoIt ifTrue: [ 'DoIt' ] ifFalse: [ method methodClass name , '>>#' , method selector ].
	^ self isBlock ifTrue: [ '[] in ' , name ] ifFalse: [ name ]
]

{ #category : 'accessing' }
StliveRecordedCode >> method [
	"The original, without any probes."

	^ method
]

{ #category : 'private' }
StliveRecordedCode >> newCodeMap [

	^ self subclassResponsibility
]

{ #category : 'private' }
StliveRecordedCode >> newVariablesAt: aPc [

	^ self subclassResponsibility
]

{ #category : 'private' }
StliveRecordedCode >> outline [
	"For StliveSyntax class>>#from:."

	^ self subclassResponsibility
]

{ #category : 'source' }
StliveRecordedCode >> range [
	"Of my whole text."

	^ self subclassResponsibility
]

{ #category : 'source' }
StliveRecordedCode >> rangeAt: aPc [
	"Of the node to which that instruction belongs."

	^ self subclassResponsibility
]

{ #category : 'source' }
StliveRecordedCode >> sendAfter: aSite [
	"The pc of the first send that an activation makes after aSite, or nil. No jump lies between, since its target has a site."

	aSite kind == #leave ifTrue: [ ^ nil ].
	^ self codeMap nextSendFrom: (aSite kind == #result ifTrue: [ aSite pc + 1 ] ifFalse: [ aSite pc ])
]

{ #category : 'source' }
StliveRecordedCode >> sendAt: aPc [
	"The selector and the range, as an association, or nil."

	^ aPc ifNotNil: [ self codeMap sendAt: aPc ]
]

{ #category : 'initialization' }
StliveRecordedCode >> setCode: aCompiledCode method: aMethod variableCount: aCount [

	code := aCompiledCode.
	method := aMethod.
	keepsContexts := true.
	sites := OrderedCollection new.
	entry := StliveSite kind: #enter code: self pc: 0 index: aCount
]

{ #category : 'sites' }
StliveRecordedCode >> siteNumbered: aNumber [

	^ sites at: aNumber
]

{ #category : 'source' }
StliveRecordedCode >> statementAt: aPc [

	^ self codeMap statementAt: aPc
]

{ #category : 'source' }
StliveRecordedCode >> syntax [
	"The StliveSyntax of my whole method."

	^ syntax ifNil: [ syntax := StliveSyntax from: self outline ]
]

{ #category : 'source' }
StliveRecordedCode >> variablesAt: aPc [
	"The StliveVariables in scope."

	variables ifNil: [ variables := Dictionary new ].
	^ variables at: aPc ifAbsentPut: [ self newVariablesAt: aPc ]
]

{ #category : 'variables' }
StliveRecordedCode >> variablesOf: anActivation [
	"The object whose elements are the variables of its frame."

	^ self subclassResponsibility
]
