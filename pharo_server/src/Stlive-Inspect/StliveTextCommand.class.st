"
I answer a page of an object's text: a string's own characters, or what anything else prints.
"
Class {
	#name : 'StliveTextCommand',
	#superclass : 'StliveInspectCommand',
	#category : 'Stlive-Inspect',
	#package : 'Stlive-Inspect'
}

{ #category : 'accessing' }
StliveTextCommand class >> op [

	^ 'object.text'
]

{ #category : 'executing' }
StliveTextCommand >> execute [

	| object end text isWhole |
	object := self objectAt: 'ref'.
	end := (self at: 'offset') + ((self at: 'limit') min: 1000000).
	isWhole := (StliveExecution current classOf: object) includesBehavior: String.
	text := isWhole
		        ifTrue: [ object ]
		        ifFalse: [
			        self ask: [
				        (StliveHandles current at: (self at: 'ref')) keeper lendVariablesDuring: [
					        String streamContents: [ :stream | object printOn: stream ] limitedTo: end + 1 ] ] ].
	^ { 'text' -> (text copyFrom: ((self at: 'offset') min: text size) + 1 to: (end min: text size)) asString.
	  'more' -> (text size > end).
	  'total' -> ((isWhole or: [ text size <= end ]) ifTrue: [ text size ]) } asDictionary
]
