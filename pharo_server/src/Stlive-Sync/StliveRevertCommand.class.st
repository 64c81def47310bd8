"
I take back one change of the journal, which is a change itself.
"
Class {
	#name : 'StliveRevertCommand',
	#superclass : 'StliveEditCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveRevertCommand class >> op [

	^ 'changes.revert'
]

{ #category : 'accessing' }
StliveRevertCommand >> author [

	^ 'revert'
]

{ #category : 'private' }
StliveRevertCommand >> check: aRecord of: aDefinition [

	aDefinition text = (aRecord at: 'after') ifFalse: [
		StliveError code: 'confirmation_required' message: aDefinition key , ' has changed again since, and that would be undone too.' ].
	(aRecord includesKey: 'renamed_from') ifTrue: [ ^ self ].
	(aDefinition dataLostBy: (aRecord at: 'before')) ifNotEmpty: [ :reasons |
		StliveError code: 'confirmation_required' message: 'This drops live data for good: ' , aDefinition key , ' has ' , (', ' join: reasons) , '.' ]
]

{ #category : 'executing' }
StliveRevertCommand >> edit [

	| record definition |
	record := self journal recordNumbered: (self at: 'change').
	definition := StliveDefinition keyed: (record at: 'key').
	(record at: 'reversible') ifFalse: [
		StliveError code: 'unsupported' message: 'The earlier text of ' , definition key , ' is not known. `stlive image reset` brings the library back.' ].
	self ledger advance.
	(self flag: 'force') ifFalse: [ self check: record of: definition ].
	record at: 'renamed_from' ifPresent: [ :name | definition existingOwner rename: name. ^ nil ].
	definition put: (record at: 'before').
	record at: 'members' ifPresent: [ :members | members keysAndValuesDo: [ :key :text | (StliveDefinition keyed: key) put: text ] ].
	^ nil
]
