"
`Processor`: the running process, and the names of the priorities.
"
Class {
	#name : 'ProcessorScheduler',
	#superclass : 'Object',
	#category : 'Kernel-Processes',
	#package : 'Kernel-Processes'
}

{ #category : 'class initialization' }
ProcessorScheduler class >> initialize [

	Smalltalk at: #Processor put: self new
]

{ #category : 'accessing' }
ProcessorScheduler >> activePriority [

	^ self activeProcess priority
]

{ #category : 'accessing' }
ProcessorScheduler >> activeProcess [

	<primitive: 'Process.active'>
	^ self primitiveFailed
]

{ #category : 'changing state' }
ProcessorScheduler >> endActiveProcess [

	<primitive: 'Process.end'>
	^ self primitiveFailed
]

{ #category : 'priorities' }
ProcessorScheduler >> highIOPriority [

	^ 70
]

{ #category : 'priorities' }
ProcessorScheduler >> highestPriority [

	^ 80
]

{ #category : 'priorities' }
ProcessorScheduler >> lowIOPriority [

	^ 60
]

{ #category : 'priorities' }
ProcessorScheduler >> lowestPriority [

	^ 10
]

{ #category : 'priorities' }
ProcessorScheduler >> systemBackgroundPriority [

	^ 20
]

{ #category : 'changing state' }
ProcessorScheduler >> terminateActive [

	self activeProcess terminate
]

{ #category : 'changing state' }
ProcessorScheduler >> terminateRealActive [
	"A context of this method marks a process as ended, even when a debugger stepped it here."

	self endActiveProcess
]

{ #category : 'priorities' }
ProcessorScheduler >> timingPriority [

	^ 80
]

{ #category : 'priorities' }
ProcessorScheduler >> userBackgroundPriority [

	^ 30
]

{ #category : 'priorities' }
ProcessorScheduler >> userInterruptPriority [

	^ 50
]

{ #category : 'priorities' }
ProcessorScheduler >> userSchedulingPriority [

	^ 40
]

{ #category : 'changing state' }
ProcessorScheduler >> yield [

	<primitive: 'Process.yield'>
	^ self primitiveFailed
]
