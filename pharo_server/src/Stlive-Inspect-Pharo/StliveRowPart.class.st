"
I am a row of an object's own view: its cells, and the object that it stands for. In a tree, my reference leads to my branch.
"
Class {
	#name : 'StliveRowPart',
	#superclass : 'StlivePart',
	#instVars : [
		'cells',
		'branch'
	],
	#category : 'Stlive-Inspect-Pharo',
	#package : 'Stlive-Inspect-Pharo'
}

{ #category : 'converting' }
StliveRowPart >> asJsonWith: aPrinter [

	| json |
	json := super asJsonWith: aPrinter.
	json at: 'cells' put: (cells collect: [ :each | aPrinter cut: each ]).
	branch ifNotNil: [
		json at: 'children' put: branch itemCount.
		(json at: 'value') at: 'ref' put: (branch keeper add: branch); at: 'size' put: branch itemCount; at: 'slots' put: 1 ].
	^ json
]

{ #category : 'initialization' }
StliveRowPart >> cells: someStrings branch: aViewOrNil [

	cells := someStrings.
	branch := aViewOrNil
]
