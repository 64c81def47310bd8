"One line for each fact about the code in `packages`, and in `others`, which names methods of the library.
A variable is described by what it is bound to, since a method's source does not show that."
| lines say describe |
lines := OrderedCollection new.
say := [ :parts | lines add: (' | ' join: (parts collect: [ :each | each asString ])) ].
describe := [ :method :behavior |
	| bindings |
	bindings := (StliveCompiler current variablesIn: method) asSet asArray.
	say value: {
			behavior name , '>>' , method selector.
			method protocolName.
			method package ifNotNil: [ :package | package name ].
			method sourceCode hash.
			method usesUndeclareds.
			' ' join: (bindings collect: [ :each |
				 each key , ((behavior bindingOf: each key) == each ifTrue: [ '' ] ifFalse: [ '?' ]) ]) sorted } ].
packages do: [ :name |
	(Smalltalk globals organization packageNamed: name ifAbsent: [ nil ]) ifNotNil: [ :package |
		package extensionMethods do: [ :each | describe value: each value: each methodClass ].
		package definedClasses do: [ :class |
			say value: {
					class name.
					name.
					class isTrait ifFalse: [ class superclass ].
					class allInstVarNames asArray.
					class class instVarNames asArray.
					class classVarNames asArray sorted.
					class sharedPoolNames asArray.
					((class isTrait ifTrue: [ class traitUsers ] ifFalse: [ class subclasses ]) asArray
						 select: [ :each | packages includes: each package name asString ]
						 thenCollect: [ :each | each name ]) sorted.
					class traitCompositionString.
					(class hasComment and: [ class comment notEmpty ]) ifTrue: [ class comment hash ] }.
			{ class. class class } do: [ :side |
				side methods do: [ :each |
					(each isFromTrait not or: [ packages includes: each origin package name asString ]) ifTrue: [ describe value: each value: side ] ] ] ] ] ].
others do: [ :pair |
	| class |
	class := Smalltalk globals at: pair first.
	(class includesSelector: pair last) ifTrue: [ describe value: class >> pair last value: class ] ].
String lf join: lines asSet asArray sorted
