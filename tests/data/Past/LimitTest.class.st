"
Tests that outlast their time limit.
"
Class {
	#name : 'LimitTest',
	#superclass : 'TestCase',
	#category : 'Past',
	#package : 'Past'
}

{ #category : 'all' }
LimitTest >> testBusy [

	| end |
	self timeLimit: 1 second.
	end := Time millisecondClockValue + 1500.
	[ Time millisecondClockValue < end ] whileTrue: [ Office open busy: 100 ]
]

{ #category : 'all' }
LimitTest >> testWaiting [

	self timeLimit: 200 milliSeconds.
	Semaphore new wait
]
