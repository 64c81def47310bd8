"
I am the id of the profile that samples a process. What user code forks inherits me.
"
Class {
	#name : 'StliveProfileMark',
	#superclass : 'ProcessLocalVariable',
	#category : 'Stlive-Profiler',
	#package : 'Stlive-Profiler'
}

{ #category : 'testing' }
StliveProfileMark class >> isInheritable [

	^ true
]

{ #category : 'inheriting' }
StliveProfileMark >> installValue: anId intoForked: newProcess from: ownerProcess [

	StliveRole value ifNil: [ super installValue: anId intoForked: newProcess from: ownerProcess ]
]
