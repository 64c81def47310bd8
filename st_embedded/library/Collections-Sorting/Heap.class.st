"
I am a priority queue: removeFirst answers the least element by my sortBlock.
Here I am kept fully sorted; in Pharo only my first element has a fixed place.
"
Class {
	#name : 'Heap',
	#superclass : 'SortedCollection',
	#category : 'Collections-Sorting',
	#package : 'Collections-Sorting'
}
