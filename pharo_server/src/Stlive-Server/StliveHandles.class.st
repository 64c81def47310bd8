"
I issue references such as obj-k3x9-17: the server's epoch, then a number that is never used again. I keep the most recently used ones, in two generations, so that memory stays bounded.
"
Class {
	#name : 'StliveHandles',
	#superclass : 'StliveService',
	#instVars : [
		'last',
		'young',
		'old'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveHandles >> add: anObject [

	^ server critical: [
		  last := last + 1.
		  self keep: anObject as: 'obj-' , server epoch , '-' , last printString ]
]

{ #category : 'accessing' }
StliveHandles >> at: aRef [

	^ (server critical: [
		   young at: aRef ifAbsent: [
			   (old removeKey: aRef ifAbsent: [ nil ]) ifNotNil: [ :found |
				   self keep: found as: aRef.
				   found ] ] ]) ifNil: [ self refuse: aRef ]
]

{ #category : 'accessing' }
StliveHandles >> at: aRef kindOf: aClass [

	| found |
	found := self at: aRef.
	(found isKindOf: aClass) ifFalse: [
		StliveError code: 'bad_request' message: aRef , ' is another kind of reference than this request takes.' ].
	^ found
]

{ #category : 'accessing' }
StliveHandles >> generationSize [

	^ 20000
]

{ #category : 'initialization' }
StliveHandles >> initialize [

	super initialize.
	last := 0.
	young := Dictionary new.
	old := Dictionary new
]

{ #category : 'private' }
StliveHandles >> keep: anObject as: aRef [

	young size >= self generationSize ifTrue: [
		old := young.
		young := Dictionary new ].
	young at: aRef put: anObject.
	^ aRef
]

{ #category : 'keeping' }
StliveHandles >> lendVariablesDuring: aBlock [
	"What I keep belongs to no process."

	^ aBlock value
]

{ #category : 'private' }
StliveHandles >> refuse: aRef [

	| cause |
	cause := (aRef beginsWith: 'obj-' , server epoch , '-')
		         ifTrue: [ ' is no longer held: it was released, evicted by newer references, or belonged to a thread that has run since.' ]
		         ifFalse: [ ' is not a reference of this run of the image.' ].
	^ StliveError code: 'stale_ref' message: aRef , cause , ' Ask for the value again.'
]

{ #category : 'accessing' }
StliveHandles >> releaseAll: someRefs [

	server critical: [
		someRefs do: [ :each | young removeKey: each ifAbsent: [ old removeKey: each ifAbsent: [  ] ] ] ]
]
