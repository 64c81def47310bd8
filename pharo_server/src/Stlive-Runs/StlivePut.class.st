"
I evaluate source text and store the value where an expression such as `items at: 3` reads from.
"
Class {
	#name : 'StlivePut',
	#superclass : 'StliveEvaluation',
	#instVars : [
		'target',
		'key'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'accessing' }
StlivePut class >> kind [

	^ 'put'
]

{ #category : 'testing' }
StlivePut >> mayChangeObjects [

	^ true
]

{ #category : 'running' }
StlivePut >> evaluate [

	| value |
	value := super evaluate.
	target value perform: ((self at: 'selector') , 'put:') asSymbol with: key value with: value.
	^ value
]

{ #category : 'testing' }
StlivePut >> onlyAssigns [

	^ true
]

{ #category : 'running' }
StlivePut >> prepare [

	super prepare.
	target := self compile: (self at: 'target').
	key := self compile: (self at: 'key')
]
