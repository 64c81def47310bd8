"
A test has ended, and the processes that it forked are not as they should be.
"
Class {
	#name : 'DirtyTestError',
	#superclass : 'Error',
	#instVars : [
		'executionEnvironment'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'signalling' }
DirtyTestError class >> signalFrom: anEnvironment [

	^ (self new executionEnvironment: anEnvironment) signal
]

{ #category : 'accessing' }
DirtyTestError >> executionEnvironment [

	^ executionEnvironment
]

{ #category : 'accessing' }
DirtyTestError >> executionEnvironment: anEnvironment [

	executionEnvironment := anEnvironment
]

{ #category : 'reporting' }
DirtyTestError >> sunitAnnounce: aTestCase toResult: aResult [
	"A test that failed by itself is in aResult already."

	executionEnvironment isMainTestProcessFailed ifFalse: [ aResult addError: aTestCase ]
]
