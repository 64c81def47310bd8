"
I let go of references, so that their objects can be collected. An unknown one is refused, and then none is released.
"
Class {
	#name : 'StliveReleaseCommand',
	#superclass : 'StliveInspectCommand',
	#category : 'Stlive-Inspect',
	#package : 'Stlive-Inspect'
}

{ #category : 'accessing' }
StliveReleaseCommand class >> op [

	^ 'object.release'
]

{ #category : 'executing' }
StliveReleaseCommand >> execute [

	(self at: 'refs') do: [ :each | StliveHandles current at: each kindOf: StliveObjectView ].
	StliveHandles current releaseAll: (self at: 'refs').
	^ nil
]
