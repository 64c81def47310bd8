"
I am one place at which code reports to the StliveRecorder, and so the type of an event. Each event has a subject and a value too:

#enter	an activation that begins
#reach	an activation that has come to an instruction, which may begin a statement
#result	an activation, and what the send at my pc has answered it
#return	an activation, and what it answers
#leave	a block's activation, and what it makes its method answer
#signal	an activation, and an exception that is signalled in or above it
#switch	the activation, or nil, whose process makes the changes that follow; and that process

A change has the object as its subject, and what it held before as its value:

#slot	one slot, by my name if I have one, or else by my index
#temp	the element at my index, which holds a variable
#items	an Array of the first index, the elements from there on, and the size if that changes
#state	a whole StliveObjectState
#lost	nothing: what the object held before is unknown

The commonest change, that of one element, has its index in place of a site.
"
Class {
	#name : 'StliveSite',
	#superclass : 'Object',
	#instVars : [
		'kind',
		'code',
		'pc',
		'index',
		'name',
		'isChange',
		'field'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'instance creation' }
StliveSite class >> kind: aSymbol [

	^ self kind: aSymbol code: nil pc: nil index: nil
]

{ #category : 'instance creation' }
StliveSite class >> kind: aSymbol code: aRecordedCodeOrNil pc: aPc index: anInteger [

	^ self basicNew setKind: aSymbol code: aRecordedCodeOrNil pc: aPc index: anInteger
]

{ #category : 'accessing' }
StliveSite >> code [
	"A StliveRecordedCode, or nil outside the application."

	^ code
]

{ #category : 'accessing' }
StliveSite >> fieldIn: aRecordedCode [
	"What stands for me in a StliveEventLog's word, where the subject runs that code; or nil."

	^ code == aRecordedCode ifTrue: [ field ]
]

{ #category : 'accessing' }
StliveSite >> index [

	^ index
]

{ #category : 'testing' }
StliveSite >> isChange [

	^ isChange
]

{ #category : 'accessing' }
StliveSite >> kind [

	^ kind
]

{ #category : 'accessing' }
StliveSite >> name [

	^ name
]

{ #category : 'accessing' }
StliveSite >> name: aSymbol [

	name := aSymbol
]

{ #category : 'accessing' }
StliveSite >> pc [

	^ pc
]

{ #category : 'initialization' }
StliveSite >> setKind: aSymbol code: aRecordedCodeOrNil pc: aPc index: anInteger [

	kind := aSymbol.
	code := aRecordedCodeOrNil.
	pc := aPc.
	index := anInteger.
	code ifNotNil: [ field := StliveEventLog fieldOfSite: (code addSite: self) ].
	isChange := aSymbol == #slot or: [ aSymbol == #temp or: [ aSymbol == #items or: [ aSymbol == #state or: [ aSymbol == #lost ] ] ] ]
]

{ #category : 'accessing' }
StliveSite >> statement [
	"The range of the one that begins here, or nil."

	^ kind == #reach ifTrue: [ code statementAt: pc ]
]
