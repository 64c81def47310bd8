"
I am an integer that fits in 61 bits, as on a 64-bit Pharo.
"
Class {
	#name : 'SmallInteger',
	#superclass : 'Integer',
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'constants' }
SmallInteger class >> maxVal [

	^ 16rFFFFFFFFFFFFFFF
]

{ #category : 'constants' }
SmallInteger class >> minVal [

	^ -1 - self maxVal
]
