"
I list the frames of suspended sessions that run old code.
"
Class {
	#name : 'StliveStaleFramesCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'accessing' }
StliveStaleFramesCommand class >> op [

	^ 'frames.stale'
]

{ #category : 'executing' }
StliveStaleFramesCommand >> execute [

	| found |
	found := OrderedCollection new.
	(StliveRuns current sessions select: [ :each | each isSuspended ]) do: [ :session |
		| staleness count |
		staleness := IdentityDictionary new.
		count := 0.
		session stop detectFrame: [ :frame |
			(staleness at: frame method ifAbsentPut: [ frame staleness ]) ifNotNil: [
				count := count + 1.
				found add: { 'session' -> session id. 'frame' -> frame asJson } asDictionary ].
			count >= 20 ] ].
	^ found asArray
]
