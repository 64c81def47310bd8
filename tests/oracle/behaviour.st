"What each of `selectors` answers on both sides of the classes in `names`, while every variable holds its own name.
The class-side state is put back afterwards."
| lines classes undo |
lines := OrderedCollection new.
undo := OrderedCollection new.
classes := (names select: [ :each | Smalltalk globals includesKey: each ]) collect: [ :each | Smalltalk globals at: each ].
classes := classes reject: [ :each | each isKindOf: Trait ].
classes do: [ :class |
	class classVarNames do: [ :name |
		| old |
		old := class classVarNamed: name.
		undo add: [ class classVarNamed: name put: old ].
		class classVarNamed: name put: class name , '.' , name ].
	(class class allInstVarNames select: [ :name | name size = 1 ]) do: [ :name |
		| old |
		old := class instVarNamed: name.
		undo add: [ class instVarNamed: name put: old ].
		class instVarNamed: name put: name ] ].
classes do: [ :class |
	| object |
	object := class basicNew.
	class allInstVarNames do: [ :name | object instVarNamed: name put: name ].
	{ object. class } do: [ :receiver |
		selectors do: [ :selector |
			(receiver respondsTo: selector) ifTrue: [
				lines add: receiver class name , '>>' , selector , ' answers '
					, ([ (receiver perform: selector) printString ] on: Error do: [ :error | error class name ]) ] ] ] ].
undo do: [ :each | each value ].
String lf join: lines asArray sorted
