"
I list a page of the playground variables.
"
Class {
	#name : 'StliveVariablesCommand',
	#superclass : 'StliveInspectCommand',
	#category : 'Stlive-Inspect',
	#package : 'Stlive-Inspect'
}

{ #category : 'accessing' }
StliveVariablesCommand class >> op [

	^ 'variables'
]

{ #category : 'executing' }
StliveVariablesCommand >> execute [

	| names printer first |
	names := StliveScript playground keys asArray sorted.
	printer := self printer.
	first := (self at: 'offset') + 1.
	^ { 'total' -> names size.
	  'items' -> ((first to: (first - 1 + (self at: 'limit') min: names size)) asArray collect: [ :index |
		   { 'name' -> (names at: index).
		   'value' -> (printer describe: (StliveScript playground at: (names at: index)) value) } asDictionary ]) } asDictionary
]
