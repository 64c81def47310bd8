"
Makes a process wait for a time.
"
Class {
	#name : 'Delay',
	#superclass : 'Object',
	#instVars : [
		'milliseconds'
	],
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'instance creation' }
Delay class >> forDuration: aDuration [

	^ self forMilliseconds: aDuration asMilliSeconds
]

{ #category : 'instance creation' }
Delay class >> forMilliseconds: aNumber [

	^ self new setMilliseconds: aNumber
]

{ #category : 'instance creation' }
Delay class >> forSeconds: aNumber [

	^ self forMilliseconds: aNumber * 1000
]

{ #category : 'accessing' }
Delay >> asDelay [

	^ self
]

{ #category : 'accessing' }
Delay >> delayDuration [

	^ milliseconds
]

{ #category : 'initialization' }
Delay >> setMilliseconds: aNumber [

	milliseconds := aNumber
]

{ #category : 'waiting' }
Delay >> wait [

	Semaphore new waitTimeoutMilliseconds: milliseconds
]
