"
I know the globals that are not a class under its own name. Each run of tests asks for them, and to look at every global takes ten times as long as to see that none has come or gone.
"
Class {
	#name : 'StlivePharoGlobals',
	#superclass : 'StliveService',
	#instVars : [
		'bindings',
		'names'
	],
	#category : 'Stlive-Browse-Pharo',
	#package : 'Stlive-Browse-Pharo'
}

{ #category : 'private' }
StlivePharoGlobals >> areAsKnown: someBindings [

	(bindings notNil and: [ bindings size = someBindings size ]) ifFalse: [ ^ false ].
	1 to: someBindings size do: [ :index | (someBindings at: index) == (bindings at: index) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'accessing' }
StlivePharoGlobals >> otherNames [
	"Some of them may be gone."

	| now |
	now := Smalltalk globals array.
	(self areAsKnown: now) ifTrue: [ ^ names ].
	now := now copy.
	names := now select: [ :each | each notNil and: [ (StliveCompiler current is: each value classNamed: each key) not ] ] thenCollect: [ :each | each key ].
	bindings := WeakArray withAll: now.
	^ names
]
