"
I am an integer above SmallInteger maxVal.
"
Class {
	#name : 'LargePositiveInteger',
	#superclass : 'LargeInteger',
	#category : 'Numbers',
	#package : 'Numbers'
}
