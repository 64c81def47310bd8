"
I am one tool call from a model, which may have got anything wrong. I have either code to evaluate or a problem to tell the model, and I go back to the API in a form that it accepts.
"
Class {
	#name : 'StliveToolCall',
	#superclass : 'Object',
	#instVars : [
		'json',
		'code',
		'problem'
	],
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'instance creation' }
StliveToolCall class >> from: anObject idIfAbsent: anId [

	^ self new read: anObject idIfAbsent: anId; yourself
]

{ #category : 'accessing' }
StliveToolCall >> asJson [

	^ json
]

{ #category : 'accessing' }
StliveToolCall >> code [

	^ code
]

{ #category : 'private' }
StliveToolCall >> dictionaryFrom: anObject [

	^ anObject isDictionary ifTrue: [ anObject ] ifFalse: [ Dictionary new ]
]

{ #category : 'accessing' }
StliveToolCall >> id [

	^ json at: 'id'
]

{ #category : 'accessing' }
StliveToolCall >> problem [

	^ problem
]

{ #category : 'private' }
StliveToolCall >> read: anObject idIfAbsent: anId [

	| function arguments |
	json := self dictionaryFrom: anObject.
	function := json at: 'function' put: (self dictionaryFrom: (json at: 'function' ifAbsent: [ nil ])).
	json at: 'type' put: 'function'.
	(self text: 'id' in: json) ifNil: [ json at: 'id' put: anId ].
	(self text: 'name' in: function) ifNil: [ function at: 'name' put: 'unnamed' ].
	arguments := function at: 'arguments' ifAbsent: [ nil ].
	arguments isString ifTrue: [ arguments := [ StliveHost current decode: arguments ] on: Error do: [ nil ] ].
	arguments := self dictionaryFrom: arguments.
	function at: 'arguments' put: (StliveHost current encode: arguments).
	(function at: 'name') = 'send' ifFalse: [ ^ problem := 'There is no tool ' , (function at: 'name') , '. The only tool is send.' ].
	code := self text: 'code' in: arguments.
	code ifNil: [ problem := 'The arguments must be one JSON object with a string, such as {"code": "3 + 4"}.' ]
]

{ #category : 'private' }
StliveToolCall >> text: aKey in: aDictionary [

	| value |
	value := aDictionary at: aKey ifAbsent: [ nil ].
	^ (value isString and: [ value notEmpty ]) ifTrue: [ value ]
]
