"
The class itself stands for nil in the table of a Set, where nil marks a free slot.
"
Class {
	#name : 'NilSetElement',
	#superclass : 'Object',
	#category : 'Collections-Unordered',
	#package : 'Collections-Unordered'
}
