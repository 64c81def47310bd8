"
I find the methods that send a selector, or hold it as a literal.
"
Class {
	#name : 'StliveSendersCommand',
	#superclass : 'StliveBrowseCommand',
	#category : 'Stlive-Browse',
	#package : 'Stlive-Browse'
}

{ #category : 'accessing' }
StliveSendersCommand class >> op [

	^ 'browse.senders'
]

{ #category : 'executing' }
StliveSendersCommand >> execute [

	| selector |
	selector := (self at: 'selector') asSymbol.
	^ self pageOfMethods: (self methodsIn: self allBehaviors where: (StliveCompiler current testForSending: selector))
]
