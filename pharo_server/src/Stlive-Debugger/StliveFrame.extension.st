Extension { #name : 'StliveFrame' }

{ #category : '*Stlive-Debugger' }
StliveFrame >> currentMethodToRestart [

	| current |
	current := self currentMethod ifNil: [
		           StliveError code: 'not_found' message: self label , ' has been removed. Restart its caller.' ].
	((StliveExecution current classOf: context receiver) includesBehavior: current methodClass) | current isDoIt ifFalse: [
		StliveError code: 'stale_frame' message: 'The receiver of ' , self label , ' no longer inherits that method. Restart its caller.' ].
	(StliveCompiler current isPrimitive: current) ifTrue: [
		StliveError code: 'unsupported' message: self label , ' is a primitive. Restart its caller.' ].
	^ current
]

{ #category : '*Stlive-Debugger' }
StliveFrame >> localsView [

	^ StliveLocalsView on: self
]

{ #category : '*Stlive-Debugger' }
StliveFrame >> receiverView [

	^ StliveReceiverView on: self
]

{ #category : '*Stlive-Debugger' }
StliveFrame >> restartableHome [
	"A block cannot move to new code on its own: its method starts again."

	| home |
	context isBlockContext ifFalse: [ ^ context ].
	home := context home.
	^ (StliveStack from: context detectContext: [ :each | each == home ]) ifNil: [
		  StliveError
			  code: 'home_returned'
			  message: self label , ' cannot be restarted: the method that made this block has returned, or runs in another process. Restart a frame further down, or rerun.' ]
]

{ #category : '*Stlive-Debugger' }
StliveFrame >> scopes [

	^ scopes ifNil: [ scopes := { 'locals' -> (stop add: self localsView). 'receiver' -> (stop add: self receiverView) } asDictionary ]
]
