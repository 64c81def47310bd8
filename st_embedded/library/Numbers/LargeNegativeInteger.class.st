"
I am an integer below SmallInteger minVal.
"
Class {
	#name : 'LargeNegativeInteger',
	#superclass : 'LargeInteger',
	#category : 'Numbers',
	#package : 'Numbers'
}
