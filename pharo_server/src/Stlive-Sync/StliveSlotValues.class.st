"
I hold what one slot contains in each of its holders, while a load takes the slot away and may bring it back, perhaps under another name.
"
Class {
	#name : 'StliveSlotValues',
	#superclass : 'Object',
	#instVars : [
		'name',
		'holders',
		'values'
	],
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'instance creation' }
StliveSlotValues class >> of: aName on: aSide in: aLiveData [

	| holders |
	holders := aLiveData holdersOn: aSide.
	^ self new setName: aName holders: holders values: (holders collect: [ :each | aLiveData read: aName on: aSide of: each ])
]

{ #category : 'writing' }
StliveSlotValues >> putBack [

	self putInto: name
]

{ #category : 'writing' }
StliveSlotValues >> putInto: aName [
	"In the holders that have such a slot. A nil is not written: a slot that is renamed after it was held back may have got values of its own meanwhile."

	holders with: values do: [ :holder :value |
		(value ~~ nil and: [ (StliveExecution current classOf: holder) allInstVarNames includes: aName asSymbol ]) ifTrue: [
			StliveExecution current slotNamed: aName asSymbol of: holder put: value ] ]
]

{ #category : 'initialization' }
StliveSlotValues >> setName: aName holders: someHolders values: someValues [

	name := aName.
	holders := someHolders.
	values := someValues
]
