"
I sample the stacks of running processes, for a profiler. Pharo has no such class.
"
Class {
	#name : 'StackSampler',
	#superclass : 'Object',
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'sampling' }
StackSampler class >> pause [

	<primitive: 'Sampler.pause'>
	^ self primitiveFailed
]

{ #category : 'sampling' }
StackSampler class >> reset [
	"Stop, and forget the samples."

	<primitive: 'Sampler.reset'>
	^ self primitiveFailed
]

{ #category : 'sampling' }
StackSampler class >> resumeWhere: aProcessVariable is: anObject main: aProcessOrNil [
	"Sample the processes in which the variable has that value. While none of them runs, sample the main one if it waits."

	<primitive: 'Sampler.resume'>
	^ self primitiveFailed
]

{ #category : 'sampling' }
StackSampler class >> samples [
	"Three Arrays: the sites, the nodes of the call tree, and the samples."

	<primitive: 'Sampler.samples'>
	^ self primitiveFailed
]
