"
I leave the sampling to the runtime, which also sees where its primitives take time.
"
Class {
	#name : 'StliveEmbeddedSampler',
	#superclass : 'StliveSampler',
	#category : 'Stlive-Profiler-Embedded',
	#package : 'Stlive-Profiler-Embedded'
}

{ #category : 'sampling' }
StliveEmbeddedSampler >> pause [

	StackSampler pause
]

{ #category : 'sampling' }
StliveEmbeddedSampler >> resumeWithMain: aProcessOrNil [

	StackSampler resumeWhere: StliveProfileMark soleInstance is: mark main: aProcessOrNil
]

{ #category : 'initialization' }
StliveEmbeddedSampler >> setMark: anId [

	super setMark: anId.
	StackSampler reset
]

{ #category : 'accessing' }
StliveEmbeddedSampler >> tree [

	| parts |
	parts := StackSampler samples.
	StackSampler reset.
	^ StliveCallTree sites: parts first nodes: parts second samples: parts third
]
