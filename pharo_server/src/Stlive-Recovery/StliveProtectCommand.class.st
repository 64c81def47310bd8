"
I come once a new image has got back what the last one held. From then on its log holds all unsaved code, a copy of that is kept outside the project, and recovery snapshots are written.
"
Class {
	#name : 'StliveProtectCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Recovery',
	#package : 'Stlive-Recovery'
}

{ #category : 'accessing' }
StliveProtectCommand class >> op [

	^ 'recovery.protect'
]

{ #category : 'executing' }
StliveProtectCommand >> execute [

	StliveChangeLog current logAllAndCopyTo: (self optional: 'log_copy').
	StliveSilentChanges current watch.
	StliveRecovery current startAfterQuiet: (self at: 'quiet_seconds') mark: (self at: 'unchanged_mark').
	^ nil
]
