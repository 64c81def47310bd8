"
I am a text. My items are its lines.
"
Class {
	#name : 'StliveTextView',
	#superclass : 'StliveOwnView',
	#instVars : [
		'lines'
	],
	#category : 'Stlive-Inspect-Pharo',
	#package : 'Stlive-Inspect-Pharo'
}

{ #category : 'accessing' }
StliveTextView >> itemCount [

	^ self lines size
]

{ #category : 'accessing' }
StliveTextView >> itemsAfter: anOffset count: aCount [

	^ (anOffset + 1 to: (anOffset + aCount min: self itemCount)) asArray collect: [ :index |
		  (StliveRowPart named: index printString value: (lines at: index) reachedBy: nil writer: nil) cells: { lines at: index } branch: nil ]
]

{ #category : 'accessing' }
StliveTextView >> kind [

	^ 'text'
]

{ #category : 'private' }
StliveTextView >> lines [

	^ lines ifNil: [ lines := object lines ]
]

{ #category : 'accessing' }
StliveTextView >> summary [

	^ object
]
