"
I keep my keys in the order of their arrival, which does not count when I am compared. In Pharo I save memory.
"
Class {
	#name : 'SmallDictionary',
	#superclass : 'OrderedDictionary',
	#category : 'Collections-Unordered',
	#package : 'Collections-Unordered'
}

{ #category : 'comparing' }
SmallDictionary >> = other [

	^ self species == other species and: [ self asDictionary = other asDictionary ]
]
