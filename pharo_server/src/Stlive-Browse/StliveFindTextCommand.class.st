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
StliveFindTextCommand >> comparable: aString [

	^ (self flag: 'match_case') ifTrue: [ aString ] ifFalse: [ aString asLowercase ]
]

{ #category : 'executing' }
StliveFindTextCommand >> execute [

	| text found |
	text := self comparable: (self at: 'text').
	found := OrderedCollection new.
	self candidates do: [ :each |
		self giveWay.
		"Pharo answers nil for a method whose source it can neither read nor decompile."
		((self comparable: (each sourceCode ifNil: [ '' ])) includesSubstring: text) ifTrue: [ found add: each ] ].
	^ self pageOfMethods: found
]
