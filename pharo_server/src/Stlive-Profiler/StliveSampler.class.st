"
I look at the stack of the running process again and again, if its StliveProfileMark is mine. Each runtime has one subclass of me.
A sample stands for the time since the look before it. So I may look less often when looking is costly, or when I already hold much.
"
Class {
	#name : 'StliveSampler',
	#superclass : 'Object',
	#instVars : [
		'mark'
	],
	#category : 'Stlive-Profiler',
	#package : 'Stlive-Profiler'
}

{ #category : 'instance creation' }
StliveSampler class >> marked: anId [

	^ self subclasses first new setMark: anId
]

{ #category : 'sampling' }
StliveSampler >> pause [

	^ self subclassResponsibility
]

{ #category : 'sampling' }
StliveSampler >> resumeWithMain: aProcessOrNil [
	"While no marked process runs and aProcessOrNil waits, sample that as waiting."

	^ self subclassResponsibility
]

{ #category : 'initialization' }
StliveSampler >> setMark: anId [

	mark := anId
]

{ #category : 'accessing' }
StliveSampler >> tree [
	"The StliveCallTree of all my samples."

	^ self subclassResponsibility
]
