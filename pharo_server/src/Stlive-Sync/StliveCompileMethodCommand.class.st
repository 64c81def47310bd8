"
I compile a method. Without a protocol it keeps the one it had.
"
Class {
	#name : 'StliveCompileMethodCommand',
	#superclass : 'StliveEditCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveCompileMethodCommand class >> op [

	^ 'method.compile'
]

{ #category : 'executing' }
StliveCompileMethodCommand >> edit [

	| source selector method |
	source := ((self at: 'source') withLineEndings: String cr) trimBoth.
	((self flag: 'class_side') and: [ (self firstWordOf: source) = 'name' ]) ifTrue: [ StliveMethodDefinition refuseClassSideName ].
	selector := StliveCompiler current compile: source in: self behavior protocol: (self optional: 'protocol').
	method := self behavior >> selector.
	^ {
		  'selector' -> selector asString.
		  'protocol' -> method protocolName asString.
		  'warnings' -> ((StliveDefinition keyed: (StliveMethodDefinition keyOf: method)) undeclared
			   collect: [ :each | each first , ' is not declared' ]) asSet asArray sorted } asDictionary
]

{ #category : 'private' }
StliveCompileMethodCommand >> firstWordOf: aSource [
	"With its colon, if it is a keyword."

	^ aSource copyUpTo: (aSource detect: [ :each | (each isAlphaNumeric or: [ '_:' includes: each ]) not ] ifNone: [ ^ aSource ])
]
