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

	| selector method |
	selector := self platform
		            compile: ((self at: 'source') withLineEndings: String cr) trimBoth
		            in: self behavior
		            protocol: (self optional: 'protocol').
	method := self behavior >> selector.
	^ {
		  'selector' -> selector asString.
		  'protocol' -> method protocolName asString.
		  'warnings' -> ((StliveDefinition keyed: (StliveMethodDefinition keyOf: method)) undeclared
			   collect: [ :each | each first , ' is not declared' ]) asSet asArray sorted } asDictionary
]
