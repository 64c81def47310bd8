"
I find classes and traits by a part of their name, perhaps within one package.
"
Class {
	#name : 'StliveFindClassesCommand',
	#superclass : 'StliveBrowseCommand',
	#category : 'Stlive-Browse',
	#package : 'Stlive-Browse'
}

{ #category : 'accessing' }
StliveFindClassesCommand class >> op [

	^ 'browse.classes'
]

{ #category : 'executing' }
StliveFindClassesCommand >> execute [

	| entries |
	entries := OrderedCollection new.
	self allClasses do: [ :class |
		self giveWay.
		(self rankOf: class name) ifNotNil: [ :rank |
			| package |
			package := self packageNameOfClass: class.
			(self at: 'package' ifNil: [ package ]) = package ifTrue: [
				entries add: { class. self originOfPackage: package. rank printString , class name } ] ] ].
	^ self page: entries collect: [ :class |
		  { 'name' -> class name asString.
		  'superclass' -> (class isTrait ifFalse: [ class superclass ifNotNil: [ :superclass | superclass name asString ] ]).
		  'package' -> (self packageNameOfClass: class) } asDictionary ]
]
