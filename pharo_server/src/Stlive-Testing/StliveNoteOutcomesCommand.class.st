"
I take over which tests have failed in another image, for the next run of the failed ones.
"
Class {
	#name : 'StliveNoteOutcomesCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'accessing' }
StliveNoteOutcomesCommand class >> op [

	^ 'tests.note_outcomes'
]

{ #category : 'executing' }
StliveNoteOutcomesCommand >> execute [

	(self at: 'others') do: [ :each | StliveTrials failedIds remove: each ifAbsent: [  ] ].
	StliveTrials failedIds addAll: (self at: 'failed').
	^ nil
]
