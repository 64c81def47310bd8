"
I am the mark of a method that takes methods out of a method dictionary: the one whose selector is its first argument, or all. The user's code is to get them without their marks.
"
Class {
	#name : 'StlivePharoFetchMark',
	#superclass : 'StliveMark',
	#instVars : [
		'marks',
		'isByKey'
	],
	#category : 'Stlive-Tracking-Pharo',
	#package : 'Stlive-Tracking-Pharo'
}

{ #category : 'instance creation' }
StlivePharoFetchMark class >> on: aMethod byKey: aBoolean in: aMarks [

	^ (self on: (StlivePharoLinker originalOf: aMethod)) setByKey: aBoolean marks: aMarks
]

{ #category : 'initialization' }
StlivePharoFetchMark >> setByKey: aBoolean marks: aMarks [

	isByKey := aBoolean.
	marks := aMarks
]

{ #category : 'evaluating' }
StlivePharoFetchMark >> value: aDictionary [

	StliveRole value == nil ifFalse: [ ^ self ].
	isByKey
		ifTrue: [ marks reveal: (aDictionary findElementOrNil: (thisContext sender tempAt: 1)) in: aDictionary ]
		ifFalse: [ 1 to: aDictionary array size do: [ :index | marks reveal: index in: aDictionary ] ]
]
