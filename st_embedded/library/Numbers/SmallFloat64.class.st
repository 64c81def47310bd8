"
I am a float of ordinary magnitude, which Pharo holds without a box.
"
Class {
	#name : 'SmallFloat64',
	#superclass : 'Float',
	#category : 'Numbers',
	#package : 'Numbers'
}
