"
I am a node of a method's syntax tree, in the same form on every runtime, with just enough to follow a value through it.

#method, #block	name is the parameters' names; the children are the statements
#send	name is the selector; the receiver, then the arguments. I start at the selector, as the range of a send does.
#cascade	its sends, each of which has the receiver again
#assignment	name is the variable's; the value
#return	the value
#array	the elements of a brace array
#variable	name
#literal	name is the value if that is a number, a string, a symbol or a character
"
Class {
	#name : 'StliveSyntax',
	#superclass : 'Object',
	#instVars : [
		'kind',
		'start',
		'stop',
		'name',
		'children'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'instance creation' }
StliveSyntax class >> from: anArray [
	"Its kind, start, stop, name and children, which are such Arrays too."

	^ self new setFrom: anArray
]

{ #category : 'accessing' }
StliveSyntax >> arguments [

	^ children allButFirst
]

{ #category : 'accessing' }
StliveSyntax >> children [

	^ children
]

{ #category : 'searching' }
StliveSyntax >> innermostAt: aPosition suchThat: aBlock [
	"nil if no node around aPosition satisfies aBlock."

	| found |
	self withAllDo: [ :each | ((aBlock value: each) and: [ each range includes: aPosition ]) ifTrue: [ found := each ] ].
	^ found
]

{ #category : 'accessing' }
StliveSyntax >> kind [

	^ kind
]

{ #category : 'accessing' }
StliveSyntax >> name [

	^ name
]

{ #category : 'accessing' }
StliveSyntax >> range [
	"Of all my text."

	^ (((kind == #send or: [ kind == #cascade ]) ifTrue: [ children first range first ] ifFalse: [ start ]) min: start) to: stop
]

{ #category : 'accessing' }
StliveSyntax >> receiver [

	^ children first
]

{ #category : 'searching' }
StliveSyntax >> sendAt: aRange [

	self withAllDo: [ :each | (each kind == #send and: [ each start = aRange first ]) ifTrue: [ ^ each ] ].
	^ nil
]

{ #category : 'initialization' }
StliveSyntax >> setFrom: anArray [

	kind := anArray at: 1.
	start := anArray at: 2.
	stop := anArray at: 3.
	name := anArray at: 4.
	children := (anArray at: 5) collect: [ :each | self class from: each ]
]

{ #category : 'accessing' }
StliveSyntax >> start [

	^ start
]

{ #category : 'accessing' }
StliveSyntax >> stop [

	^ stop
]

{ #category : 'accessing' }
StliveSyntax >> value [

	^ children first
]

{ #category : 'searching' }
StliveSyntax >> withAllDo: aBlock [

	aBlock value: self.
	children do: [ :each | each withAllDo: aBlock ]
]
