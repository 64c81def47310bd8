"
I begin a profile, and answer its id.
"
Class {
	#name : 'StliveBeginProfileCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Profiler',
	#package : 'Stlive-Profiler'
}

{ #category : 'accessing' }
StliveBeginProfileCommand class >> op [

	^ 'profile.begin'
]

{ #category : 'executing' }
StliveBeginProfileCommand >> execute [

	^ (StliveProfiler current beginFor: connection) id
]
