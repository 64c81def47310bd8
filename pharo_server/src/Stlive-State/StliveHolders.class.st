"
I find the application's methods that may get hold of a class-side value. I follow it from its variable into temporaries, slots, arguments, collections and blocks, and out of the methods that answer it. What a slot's accessor answers counts as the value too. Tests are left out: they set up what they need each time.
"
Class {
	#name : 'StliveHolders',
	#superclass : 'Object',
	#instVars : [
		'index',
		'parts',
		'seen',
		'pending',
		'isPassedToBlock'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveHolders class >> of: aVariable slots: someSlotNames index: anIndex [

	^ self new of: aVariable slots: someSlotNames index: anIndex
]

{ #category : 'private' }
StliveHolders >> follow: aName in: aMethod [

	| names |
	(self isTest: aMethod) ifTrue: [ ^ self ].
	names := seen at: aMethod ifAbsentPut: [ Set new ].
	(names includes: aName) ifFalse: [ pending add: aMethod -> (names add: aName) ]
]

{ #category : 'private' }
StliveHolders >> followAnswerOf: aMethod [
	"A class-side selector, such as #default, is followed only where its class can be meant."

	| class |
	class := aMethod methodClass instanceSide.
	(index mentioning: aMethod selector) do: [ :each |
		(aMethod methodClass isClassSide not or: [ index is: each near: class ]) ifTrue: [ self follow: aMethod selector asString in: each ] ]
]

{ #category : 'private' }
StliveHolders >> followArgumentAfter: aKeyword in: aMethod [

	(index factsOf: aMethod) messages do: [ :selector |
		| position |
		position := (selector includesSubstring: aKeyword) ifTrue: [ selector keywords indexOf: aKeyword ] ifFalse: [ 0 ].
		position > 0 ifTrue: [
			(index implementorsOf: selector) do: [ :each | self follow: ((index factsOf: each) words at: position * 2) in: each ] ] ]
]

{ #category : 'private' }
StliveHolders >> followContainerAt: aPosition in: aMethod [
	"The value goes into a collection or a block. That is the receiver, or what the statement assigns or answers."

	| words position depth |
	words := (index factsOf: aMethod) words.
	position := aPosition.
	depth := 0.
	[ (position := position - 1) > (aMethod numArgs * 2 max: 1) and: [ depth > 0 or: [ (#( '.' '|' ) includes: (words at: position)) not ] ] ] whileTrue: [
		| word |
		word := words at: position.
		(#( ')' ']' '}' ) includes: word) ifTrue: [ depth := depth + 1 ].
		(#( '(' '[' '{' ) includes: word) ifTrue: [ depth := depth - 1 max: 0 ].
		word = '^' ifTrue: [ self followAnswerOf: aMethod ].
		(depth = 0 and: [ (self isName: word) and: [ self mayBeContainer: word before: (words at: position + 1) ] ]) ifTrue: [ self followVariable: word of: aMethod ] ]
]

{ #category : 'private' }
StliveHolders >> followElementsAt: aPosition in: aMethod [
	"The word at aPosition is a keyword that is sent to the value. A block that follows it gets the value's elements."

	| words |
	words := (index factsOf: aMethod) words.
	((words at: aPosition + 1) = '[' and: [ (words at: aPosition + 2) = ':' ])
		ifTrue: [ self follow: (words at: aPosition + 3) in: aMethod ]
		ifFalse: [ ((words at: aPosition) asLowercase endsWith: 'do:') ifTrue: [ isPassedToBlock := true ] ]
]

{ #category : 'private' }
StliveHolders >> followUseAt: aPosition in: aMethod [
	"Only where the whole expression is the value."

	| words first last before after |
	words := (index factsOf: aMethod) words.
	first := last := aPosition.
	[ first > 2 and: [ self isName: (words at: first - 1) ] ] whileTrue: [ first := first - 1 ].
	[ parts includes: (words at: last + 1) ] whileTrue: [ last := last + 1 ].
	before := words at: first - 1.
	after := words at: last + 1.
	(after = ':=' or: [ self isName: after ]) ifTrue: [ ^ self ].
	(after endsWith: ':') ifTrue: [ self followElementsAt: last + 1 in: aMethod ].
	(#( 'value:' 'cull:' ) includes: before) ifTrue: [ isPassedToBlock := true ].
	((#( 'add:' 'addFirst:' 'addLast:' 'addAll:' 'put:' 'with:' 'withAll:' ) includes: before) or: [ before = '{' or: [ after = '}' or: [ before = '[' and: [ after = ']' ] ] ] ])
		ifTrue: [ self followContainerAt: first in: aMethod ].
	before = ':=' | (before = '^') ifFalse: [ ^ (before endsWith: ':') ifTrue: [ self followArgumentAfter: before in: aMethod ] ].
	(#( '.' ']' ')' 'ifNil:' 'at:' 'detect:' 'select:' 'reject:' ) includes: after) ifFalse: [ ^ self ].
	before = '^' ifTrue: [ self followAnswerOf: aMethod ] ifFalse: [ self followVariable: (words at: first - 2) of: aMethod ]
]

{ #category : 'private' }
StliveHolders >> followVariable: aName of: aMethod [

	| class |
	class := aMethod methodClass.
	self follow: aName in: aMethod.
	aName first isUppercase ifTrue: [ (index mentioning: aName asSymbol) do: [ :each | self follow: aName in: each ] ].
	(class hasSlotNamed: aName asSymbol) ifFalse: [ ^ self ].
	class allSuperclasses asArray , class withAllSubclasses asArray do: [ :user |
		(user hasSlotNamed: aName asSymbol) ifTrue: [
			(index methodsOf: user) do: [ :each |
				((index includes: each) and: [ StliveCompiler current does: each useSlotNamed: aName asSymbol ]) ifTrue: [ self follow: aName in: each ] ] ] ]
]

{ #category : 'private' }
StliveHolders >> isName: aWord [

	^ aWord first isLetter and: [ aWord last ~= $: ]
]

{ #category : 'private' }
StliveHolders >> isTest: aMethod [

	^ aMethod methodClass instanceSide includesBehavior: TestCase
]

{ #category : 'private' }
StliveHolders >> mayBeContainer: aName before: aWord [

	^ aName ~= 'self' and: [ (StliveDefinition classNamed: aName) isNil and: [ aWord = ':=' or: [ aWord = 'at:' or: [ aWord beginsWith: 'add' ] ] ] ]
]

{ #category : 'accessing' }
StliveHolders >> methodsSending: someSelectors [
	"All that I have found. If the value is passed to some block, also each method with a block that sends one of these to its argument."

	| keywords |
	isPassedToBlock ifFalse: [ ^ seen keys asArray ].
	keywords := someSelectors collect: [ :each | each keywords first asString ].
	^ (IdentitySet withAll: seen keys)
		  addAll: ((someSelectors asArray flatCollect: [ :each | (index mentioning: each) asArray ]) select: [ :each |
				   (self isTest: each) not and: [ keywords includesAny: (index factsOf: each) wordsAfterArgumentsOfKeptBlocks ] ]);
		  asArray
]

{ #category : 'accessing' }
StliveHolders >> of: aVariable slots: someSlotNames index: anIndex [

	index := anIndex.
	parts := Set withAll: (someSlotNames collect: [ :each | each asString ]) , #( 'first' 'last' 'yourself' 'anyOne' 'value' 'values' ).
	isPassedToBlock := false.
	seen := IdentityDictionary new.
	pending := OrderedCollection new.
	(aVariable usersIn: index) do: [ :each | self follow: aVariable name asString in: each ].
	[ pending isEmpty ] whileFalse: [
		| next words |
		next := pending removeLast.
		words := (index factsOf: next key) words.
		(next key numArgs * 2 max: 1) + 1 to: words size do: [ :position |
			(words at: position) = next value ifTrue: [ self followUseAt: position in: next key ] ] ]
]
