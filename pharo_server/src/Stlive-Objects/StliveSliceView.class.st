"
I am a run of another view's items, for clients that do not page.
"
Class {
	#name : 'StliveSliceView',
	#superclass : 'StliveView',
	#instVars : [
		'whole',
		'offset',
		'count'
	],
	#category : 'Stlive-Objects',
	#package : 'Stlive-Objects'
}

{ #category : 'instance creation' }
StliveSliceView class >> of: aView after: anOffset count: aCount [

	^ self new setWhole: aView offset: anOffset count: aCount
]

{ #category : 'parts' }
StliveSliceView >> itemCount [

	^ count
]

{ #category : 'parts' }
StliveSliceView >> itemsAfter: anOffset count: aCount [

	^ whole itemsAfter: offset + anOffset count: (aCount min: count - anOffset)
]

{ #category : 'accessing' }
StliveSliceView >> offset [

	^ offset
]

{ #category : 'initialization' }
StliveSliceView >> setWhole: aView offset: anOffset count: aCount [

	whole := aView.
	keeper := aView keeper.
	offset := anOffset.
	count := aCount
]

{ #category : 'accessing' }
StliveSliceView >> whole [

	^ whole
]
