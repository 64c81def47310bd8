"
I keep the start of a text that may be endless, and say how much I left out.
"
Class {
	#name : 'StliveBoundedText',
	#superclass : 'Object',
	#instVars : [
		'stream',
		'size'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StliveBoundedText >> add: aString [

	size < self limit ifTrue: [ stream nextPutAll: (aString first: (aString size min: self limit - size)) ].
	size := size + aString size
]

{ #category : 'initialization' }
StliveBoundedText >> initialize [

	super initialize.
	stream := WriteStream on: String new.
	size := 0
]

{ #category : 'accessing' }
StliveBoundedText >> isEmpty [

	^ size = 0
]

{ #category : 'accessing' }
StliveBoundedText >> limit [

	^ 65536
]

{ #category : 'accessing' }
StliveBoundedText >> take [

	| text |
	text := stream contents.
	size > self limit ifTrue: [
		text := text , String lf , '[' , (size - self limit) printString , ' more characters left out]' , String lf ].
	self initialize.
	^ text
]
