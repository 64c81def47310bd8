"
I end a profile, and answer its samples.
"
Class {
	#name : 'StliveFinishProfileCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Profiler',
	#package : 'Stlive-Profiler'
}

{ #category : 'accessing' }
StliveFinishProfileCommand class >> op [

	^ 'profile.finish'
]

{ #category : 'executing' }
StliveFinishProfileCommand >> execute [

	| profile |
	profile := StliveProfiler current at: (self at: 'profile').
	profile pause.
	^ [ profile asJson ] ensure: [ StliveProfiler current finish ]
]
