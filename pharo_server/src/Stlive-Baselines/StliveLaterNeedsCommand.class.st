"
Given the order in which packages load, I answer each definition that needs a class from a package after its own: the definition's key and path, the class's name, and its package.
"
Class {
	#name : 'StliveLaterNeedsCommand',
	#superclass : 'StliveSyncCommand',
	#instVars : [
		'order'
	],
	#category : 'Stlive-Baselines',
	#package : 'Stlive-Baselines'
}

{ #category : 'accessing' }
StliveLaterNeedsCommand class >> op [

	^ 'baseline.later_needs'
]

{ #category : 'executing' }
StliveLaterNeedsCommand >> executeAlone [

	| found |
	order := self at: 'order'.
	found := OrderedCollection new.
	self ledger pathsAndKeysDo: [ :path :keys |
		| rank key |
		rank := self rankOf: path.
		(rank between: 1 and: order size - 1) ifTrue: [
			key := StliveDefinition classNameIn: keys anyOne.
			(keys includes: key) ifFalse: [ key := keys anyOne ].
			(self namesNeededBy: key) do: [ :name |
				(self ledger pathAt: name) ifNotNil: [ :home |
					(self rankOf: home) > rank ifTrue: [ found add: { key. path. name. home copyUpTo: $/ } ] ] ] ] ].
	^ found asArray
]

{ #category : 'private' }
StliveLaterNeedsCommand >> namesNeededBy: aKey [

	| definition |
	definition := StliveDefinition keyed: aKey.
	definition isMethodDefinition ifTrue: [ ^ { definition className } ].
	^ (definition isClassDefinition and: [ definition owner notNil ]) ifTrue: [ (StliveShape of: definition owner) neededNames ] ifFalse: [ #(  ) ]
]

{ #category : 'private' }
StliveLaterNeedsCommand >> rankOf: aPath [

	^ order indexOf: (aPath copyUpTo: $/)
]
