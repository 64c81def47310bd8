"
I find the class-side state that was made by code which has changed since, and so may not be what a fresh load would have.
So is what was made from such state. What a class-side initialize does elsewhere counts as state too, under the name initialize, and what an earlier version of it did under the name leftovers.
"
Class {
	#name : 'StliveStateCheck',
	#superclass : 'Object',
	#instVars : [
		'state',
		'changeCount',
		'flow',
		'changesByCount',
		'changedInputs',
		'causes',
		'older',
		'widestReach'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveStateCheck class >> on: aClassState [

	^ self new setState: aClassState
]

{ #category : 'private' }
StliveStateCheck >> actsOnOthers: aStatement in: aClassOrNil [

	| own |
	((aStatement includesSubstring: ':=') or: [ (aStatement includes: $:) not and: [ (aStatement includesSubstring: 'egister') not ] ]) ifTrue: [ ^ false ].
	own := aClassOrNil ifNil: [ #(  ) ] ifNotNil: [ (StliveClassVariable allOf: aClassOrNil) collect: [ :each | each name ] ].
	^ own noneSatisfy: [ :each | aStatement beginsWith: each ]
]

{ #category : 'private' }
StliveStateCheck >> change: aKey affects: aReach [

	| definition |
	definition := StliveDefinition keyed: aKey.
	definition owner ifNil: [ ^ aReach asksForSubclasses ].
	definition isClassDefinition ifTrue: [ ^ aReach uses: definition owner ].
	definition isMethodDefinition ifFalse: [ ^ aReach readsDefinitions and: [ aReach uses: definition owner ] ].
	(aReach asksForPragmas and: [ definition method notNil and: [ definition method pragmas notEmpty ] ]) ifTrue: [ ^ true ].
	^ (aReach methods includes: definition method) or: [ aReach runs: definition selector in: definition behavior ]
]

{ #category : 'accessing' }
StliveStateCheck >> changes: someChanges behind: aVariable [
	"Behind its inputs too."

	^ (flow withInputs: { aVariable }) flatCollect: [ :each | self changes: someChanges behind: each within: (flow reachOf: each) ]
]

{ #category : 'private' }
StliveStateCheck >> changes: someChanges behind: aVariable within: aReach [

	| makers ways setters |
	setters := flow settersOf: aVariable.
	makers := flow allMakersOf: aVariable.
	^ someChanges keys select: [ :key |
		  (self change: key affects: aReach) or: [
			  (someChanges at: key) anySatisfy: [ :code |
				  (code includesSubstring: aVariable name , ':=') or: [
					  (aReach asksForPragmas and: [ code includes: $< ]) or: [
						  (self did: key stopChanging: aVariable by: setters in: code) or: [
							  (StliveDefinition keyed: key) isClassSide and: [
								  self did: key stopSending: (ways ifNil: [ ways := flow selectorsLeadingTo: makers in: aVariable owner ]) in: code ] ] ] ] ] ] ]
]

{ #category : 'private' }
StliveStateCheck >> changesBehind: aVariable since: aCount [
	"Its own, not those of its inputs."

	| changes |
	changes := self changesAfter: aCount.
	changes ifEmpty: [ ^ #(  ) ].
	^ causes at: aVariable key -> aCount ifAbsentPut: [
		  (self changes: changes behind: aVariable within: self widestReach) ifNotEmpty: [ self changes: changes behind: aVariable within: (flow reachOf: aVariable) ] ]
]

{ #category : 'private' }
StliveStateCheck >> changesBehindInitializerOf: aClass [

	| key changes reach |
	((aClass class includesLocalSelector: #initialize) and: [ (aClass isKindOf: Trait) not ]) ifFalse: [ ^ #(  ) ].
	"One that has failed is a problem of its own."
	(state hasFailedInitializer: aClass) ifTrue: [ ^ #(  ) ].
	(state undoneInitializers at: aClass name asString ifAbsent: [ nil ]) ifNotNil: [ :cause | ^ { cause } ].
	key := aClass name , ' initialize'.
	(self isUntouched: key) ifTrue: [ ^ #(  ) ].
	reach := [ (flow reachOfInitializerIn: aClass) ifNil: [ ^ #(  ) ] ].
	changes := (self changesAfter: (state madeAt: key)) keys select: [ :each |
		           (self change: each affects: self widestReach) and: [ self change: each affects: reach value ] ].
	changes ifNotEmpty: [ ^ changes ].
	(self changesBehindInputs: [ flow withInputs: ((flow variablesReadIn: reach value) difference: (flow variablesMadeIn: reach value)) ] of: key)
		ifNotEmpty: [ :found | ^ found ].
	state be: key currentAt: changeCount.
	^ #(  )
]

{ #category : 'private' }
StliveStateCheck >> changesBehindInput: aVariable since: aCount [

	^ (self changesBehind: aVariable since: aCount) ifEmpty: [ (state replacedAt: aVariable key) > aCount ifTrue: [ { aVariable key } ] ifFalse: [ #(  ) ] ]
]

{ #category : 'private' }
StliveStateCheck >> changesBehindInputs: aBlock of: aKey [
	"aBlock answers the variables that go into the state at aKey. It takes long, and mostly no variable at all has a change."

	| made changed |
	made := state madeAt: aKey.
	changed := changedInputs at: made ifAbsentPut: [
		           (flow variablesReadIn: self widestReach) select: [ :each | (self changesBehindInput: each since: made) notEmpty ] ].
	changed := changed reject: [ :each | each key = aKey ].
	changed ifEmpty: [ ^ #(  ) ].
	^ ((aBlock value select: [ :each | changed includes: each ]) flatCollect: [ :each | self changesBehindInput: each since: made ]) asSet asArray
]

{ #category : 'private' }
StliveStateCheck >> changesBehindValueOf: aVariable [

	^ (self changesBehind: aVariable since: (state madeAt: aVariable key)) ifEmpty: [
		  self changesBehindInputs: [ flow withInputs: { aVariable } ] of: aVariable key ]
]

{ #category : 'private' }
StliveStateCheck >> changesAfter: aCount [
	"The values from one load share their count."

	^ changesByCount at: aCount ifAbsentPut: [ state changesAfter: aCount ]
]

{ #category : 'private' }
StliveStateCheck >> did: aKey stopChanging: aVariable by: someSetters in: earlierCode [
	"What a statement did to the value stays when the statement goes."

	| definition |
	definition := StliveDefinition keyed: aKey.
	(someSetters notEmpty and: [ definition owner == aVariable owner or: [ earlierCode includesSubstring: aVariable owner name ] ]) ifFalse: [ ^ false ].
	(definition owner notNil and: [ definition owner includesBehavior: TestCase ]) ifTrue: [ ^ false ].
	^ self did: aKey stopSending: someSetters in: earlierCode
]

{ #category : 'private' }
StliveStateCheck >> did: aKey stopSending: someSelectors in: earlierCode [
	"An initializer that no longer calls a helper leaves behind what the helper made."

	| definition sent |
	definition := StliveDefinition keyed: aKey.
	sent := definition method ifNil: [ #(  ) ] ifNotNil: [ :method | method messages ].
	^ someSelectors anySatisfy: [ :selector |
		  selector ~~ definition selector and: [ (sent includes: selector) not and: [ earlierCode includesSubstring: selector keywords first ] ] ]
]

{ #category : 'private' }
StliveStateCheck >> hasLeftovers: aKey after: earlierCodes [
	"Whether an initializer has lost a statement that did more than set a variable. Nothing takes that back."

	| now |
	now := (state codeIn: (StliveDefinition keyed: aKey) text) ifNil: [ '' ].
	^ earlierCodes anySatisfy: [ :code |
		  ((code withoutPrefix: 'initialize') substrings: '.') anySatisfy: [ :statement |
			  (now includesSubstring: statement) not and: [ (self actsOnOthers: statement in: (StliveDefinition keyed: aKey) owner) ] ] ]
]

{ #category : 'private' }
StliveStateCheck >> isUntouched: aKey [

	| made |
	made := state madeAt: aKey.
	^ (self changesAfter: made) isEmpty and: [ state lastReplacement <= made ]
]

{ #category : 'initialization' }
StliveStateCheck >> setState: aClassState [

	state := aClassState.
	flow := StliveStateFlow on: state.
	changesByCount := Dictionary new.
	changedInputs := Dictionary new.
	causes := Dictionary new
]

{ #category : 'accessing' }
StliveStateCheck >> suspectsWithPackageOrder: somePackageNames [
	"In the order of Suspect in messages/class_state.py."

	| found filled |
	filled := flow variables reject: [ :each | each value == nil ].
	state lookAt: filled.
	changeCount := state count.
	older := filled reject: [ :each | self isUntouched: each key ].
	found := self suspectsAmong: filled.
	StliveOrigins current applicationClassesDo: [ :class |
		(self changesBehindInitializerOf: class) ifNotEmpty: [ :keys | found add: { class name asString. 'initialize'. keys sorted } ] ].
	state changedInitializerKeys ifNotEmpty: [ :keys |
		| changes |
		changes := self changesAfter: 0.
		keys do: [ :key |
			(self hasLeftovers: key after: (changes at: key ifAbsent: [ #(  ) ])) ifTrue: [
				found add: { StliveDefinition classNameIn: key. 'leftovers'. { key } } ] ] ].
	^ found asArray , ((StliveLoadOrder of: state flow: flow) suspectsWithPackageOrder: somePackageNames)
]

{ #category : 'private' }
StliveStateCheck >> suspectsAmong: someVariables [
	"A value that no change affects is current, so the next check starts from here."

	| found |
	found := OrderedCollection new.
	someVariables do: [ :variable |
		((self isUntouched: variable key) ifTrue: [ #(  ) ] ifFalse: [ self changesBehindValueOf: variable ])
			ifEmpty: [ state be: variable key currentAt: changeCount ]
			ifNotEmpty: [ :keys | found add: { variable owner name asString. variable name asString. keys sorted } ] ].
	^ found
]

{ #category : 'private' }
StliveStateCheck >> widestReach [
	"Most changes are beyond it, and it is quicker to find than each value's own."

	^ widestReach ifNil: [ widestReach := flow reachOfAll: older ]
]
