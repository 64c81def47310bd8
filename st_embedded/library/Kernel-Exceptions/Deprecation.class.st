"
A deprecated method was called.
"
Class {
	#name : 'Deprecation',
	#superclass : 'Warning',
	#instVars : [
		'context',
		'explanation'
	],
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}

{ #category : 'accessing' }
Deprecation >> context [

	^ context
]

{ #category : 'accessing' }
Deprecation >> context: aContext [

	context := aContext
]

{ #category : 'signalling' }
Deprecation >> defaultAction [

	^ self unhandledErrorAction
]

{ #category : 'accessing' }
Deprecation >> explanation: aString [

	explanation := aString
]

{ #category : 'accessing' }
Deprecation >> messageText [

	^ 'The method ' , context homeMethod name , ' called from ' , context sender homeMethod name
		, ' has been deprecated. ' , explanation
]
