"
I answer one page of a suspended session's stack. With just_my_code, the page counts from the frame that the user should see on top.
"
Class {
	#name : 'StliveFramesCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'accessing' }
StliveFramesCommand class >> op [

	^ 'frames'
]

{ #category : 'executing' }
StliveFramesCommand >> execute [

	| stop first frames limit |
	stop := (StliveRuns current sessionAt: (self at: 'session')) shownStop.
	first := (stop focusJustMyCode: (self flag: 'just_my_code')) ifNil: [ 0 ] ifNotNil: [ :frame | frame index ].
	first := first + ((self at: 'offset') max: 0).
	limit := ((self at: 'limit') min: 1000) max: 0.
	frames := (stop framesFrom: first count: limit) collect: [ :each | each asJson ].
	^ { 'frames' -> frames. 'more' -> (stop frameAt: first + limit) notNil } asDictionary
]
