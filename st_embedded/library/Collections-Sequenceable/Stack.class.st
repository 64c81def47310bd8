"
I give back first what was pushed last.
"
Class {
	#name : 'Stack',
	#superclass : 'LinkedList',
	#category : 'Collections-Sequenceable',
	#package : 'Collections-Sequenceable'
}

{ #category : 'accessing' }
Stack >> pop [

	^ self removeFirst
]

{ #category : 'accessing' }
Stack >> push: anObject [

	^ self addFirst: anObject
]

{ #category : 'accessing' }
Stack >> top [

	^ self first
]
