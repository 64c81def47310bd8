"
I bring what a client got from the model to the process that waits for it.
"
Class {
	#name : 'StliveDeliverReplyCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Agent',
	#package : 'Stlive-Agent'
}

{ #category : 'accessing' }
StliveDeliverReplyCommand class >> op [

	^ 'agent.reply'
]

{ #category : 'executing' }
StliveDeliverReplyCommand >> execute [

	StliveCarriers current deliver: (StliveChatReply from: (self at: 'reply')) for: (self at: 'number').
	^ nil
]
