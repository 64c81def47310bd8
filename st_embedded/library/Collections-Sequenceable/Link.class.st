"
I am a node of a LinkedList, and stand for myself as its element.
"
Class {
	#name : 'Link',
	#superclass : 'Object',
	#instVars : [
		'nextLink'
	],
	#category : 'Collections-Sequenceable',
	#package : 'Collections-Sequenceable'
}

{ #category : 'accessing' }
Link >> asLink [

	^ self
]

{ #category : 'accessing' }
Link >> nextLink [

	^ nextLink
]

{ #category : 'accessing' }
Link >> nextLink: aLink [

	^ nextLink := aLink
]

{ #category : 'accessing' }
Link >> value [

	^ self
]
