"
I am a float that is very large, very small, infinite or not a number.
"
Class {
	#name : 'BoxedFloat64',
	#superclass : 'Float',
	#category : 'Numbers',
	#package : 'Numbers'
}
