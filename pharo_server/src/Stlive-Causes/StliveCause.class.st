"
I am one step of a value's way, or one change: at a range of my moment's code, a value that is to be printed as it was at my time. Without a moment I happened where nothing was recorded.
"
Class {
	#name : 'StliveCause',
	#superclass : 'Object',
	#instVars : [
		'kind',
		'moment',
		'range',
		'value',
		'time'
	],
	#category : 'Stlive-Causes',
	#package : 'Stlive-Causes'
}

{ #category : 'instance creation' }
StliveCause class >> kind: aSymbol at: aMomentOrNil range: aRangeOrNil value: anObject time: aTime [

	^ self new setKind: aSymbol moment: aMomentOrNil range: aRangeOrNil value: anObject time: aTime
]

{ #category : 'converting' }
StliveCause >> asJsonWith: aPastPrinter [

	^ (moment ifNil: [ Dictionary new ] ifNotNil: [ moment placeAsJsonAt: (range ifNil: [ moment range ]) ])
		  at: 'kind' put: kind asString;
		  at: 'value' put: (aPastPrinter print: value at: time);
		  yourself
]

{ #category : 'testing' }
StliveCause >> isAtSamePlaceAs: aCause [

	^ moment notNil and: [ aCause moment notNil and: [ moment activation == aCause moment activation and: [ range = aCause range ] ] ]
]

{ #category : 'accessing' }
StliveCause >> moment [

	^ moment
]

{ #category : 'accessing' }
StliveCause >> range [

	^ range
]

{ #category : 'initialization' }
StliveCause >> setKind: aSymbol moment: aMomentOrNil range: aRangeOrNil value: anObject time: aTime [

	kind := aSymbol.
	moment := aMomentOrNil.
	range := aRangeOrNil.
	value := anObject.
	time := aTime
]
