"
I find the methods whose source holds a text.
"
Class {
	#name : 'StliveFindTextCommand',
	#superclass : 'StliveBrowseCommand',
	#category : 'Stlive-Browse',
	#package : 'Stlive-Browse'
}

{ #category : 'accessing' }
StliveFindTextCommand class >> op [

	^ 'browse.text'
]

{ #category : 'private' }
StliveFindTextCommand >> candidates [

	^ self methodsIn: self allBehaviors where: ((self flag: 'only_application')
			   ifTrue: [ [ :each | (self originOfPackage: (StliveCompiler current packageNameOf: each)) = 'application' ] ]
			   ifFalse: [ [ :each | true ] ])
]

{ #category : 'private' }
StliveFindTextCommand >> comparison [
	"A block that prepares a string. Pharo's quick #asLowercase goes by a table that may know only ASCII."

	(self flag: 'match_case') ifTrue: [ ^ [ :string | string ] ].
	((self at: 'text') allSatisfy: [ :each | each codePoint < 128 ]) ifTrue: [ ^ [ :string | string asLowercase ] ].
	^ [ :string | string collect: [ :each | each asLowercase ] ]
]

{ #category : 'executing' }
StliveFindTextCommand >> execute [

	| prepare text found |
	prepare := self comparison.
	text := prepare value: (self at: 'text').
	found := OrderedCollection new.
	self candidates do: [ :each |
		self giveWay.
		"Pharo answers nil for a method whose source it can neither read nor decompile."
		((prepare value: (each sourceCode ifNil: [ '' ])) includesSubstring: text) ifTrue: [ found add: each ] ].
	^ self pageOfMethods: found
]
