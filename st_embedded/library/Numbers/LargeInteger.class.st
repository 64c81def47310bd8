"
I am an integer beyond the range of SmallInteger.
"
Class {
	#name : 'LargeInteger',
	#superclass : 'Integer',
	#category : 'Numbers',
	#package : 'Numbers'
}
