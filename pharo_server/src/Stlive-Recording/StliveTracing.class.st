"
I make code report to a StliveRecorder, in the way that the runtime allows: the application's methods report all that they do, and whatever else changes an object reports that.
"
Class {
	#name : 'StliveTracing',
	#superclass : 'Object',
	#instVars : [
		'recorder',
		'signalHook'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'instance creation' }
StliveTracing class >> for: aServer [

	^ self new setServer: aServer
]

{ #category : 'events' }
StliveTracing >> aboutToReshape [

]

{ #category : 'private' }
StliveTracing >> applicationMethodsDo: aBlock [
	"Those that really run, which a trait's own do not."

	StliveOrigins current applicationPackagesDo: [ :package | package extensionMethods do: aBlock ].
	StliveOrigins current applicationClassesDo: [ :class |
		class isTrait ifFalse: [
			{ class. class class } do: [ :side |
				side methods do: [ :each | (self isApplication: each) ifTrue: [ aBlock value: each ] ] ] ] ]
]

{ #category : 'objects' }
StliveTracing >> canKnowInstancesOf: aClass [
	"Whether they are plain data, which nothing but code that reports will change."

	^ (aClass name beginsWith: 'Stlive') not and: [
		  aClass isWeak not and: [ aClass withAllSuperclasses noneSatisfy: [ :each | self opaqueClassNames includes: each name ] ] ]
]

{ #category : 'events' }
StliveTracing >> catchUp: aRecord [
	"A debugger may have assigned variables of its frames."
]

{ #category : 'objects' }
StliveTracing >> classesToTrack [
	"Those whose instances report each change after #install; nil for all."

	^ nil
]

{ #category : 'instrumenting' }
StliveTracing >> install [

	StliveInstrumentation current setProbes: self wishes for: self
]

{ #category : 'instrumenting' }
StliveTracing >> installIn: aMethod [
	"It has just been compiled."

	(self tracerFor: aMethod) ifNotNil: [ :tracer | StliveInstrumentation current addProbe: tracer to: aMethod for: self ]
]

{ #category : 'private' }
StliveTracing >> isApplication: aMethod [
	"A class that uses traits also has copies of the library's methods for that."

	^ aMethod isCompiledMethod and: [ aMethod origin == aMethod methodClass or: [ StliveOrigins current isApplication: aMethod ] ]
]

{ #category : 'objects' }
StliveTracing >> isInForeignHands: anObject [
	"Whether code outside the image may write to it."

	^ false
]

{ #category : 'events' }
StliveTracing >> lastRecordClosed [

]

{ #category : 'events' }
StliveTracing >> live: someRecords [

	recorder live: someRecords
]

{ #category : 'events' }
StliveTracing >> methodChanged: aMethod [

]

{ #category : 'events' }
StliveTracing >> noteStop: aStop [
	"In the process that stops."
]

{ #category : 'objects' }
StliveTracing >> objectsInOldFrames [
	"Those that a frame which was under way before #install may change unseen. A stopped process counts only when it goes on."

	^ #(  )
]

{ #category : 'accessing' }
StliveTracing >> objectsInOldFramesFrom: aContext [
	"As #objectsInOldFrames, for one stack."

	^ #(  )
]

{ #category : 'objects' }
StliveTracing >> opaqueClassNames [

	^ #( #BlockClosure #CompiledCode #Context #Delay #MethodDictionary #Mutex #Process #ProcessSpecificVariable #ProcessorScheduler #Semaphore #SmalltalkImage #SystemDictionary )
]

{ #category : 'accessing' }
StliveTracing >> recorder [

	^ recorder
]

{ #category : 'initialization' }
StliveTracing >> recorderClass [

	^ self subclassResponsibility
]

{ #category : 'initialization' }
StliveTracing >> setServer: aServer [

	recorder := self recorderClass new setGuardPriority: aServer guardPriority.
	signalHook := StliveSignalHook for: recorder
]

{ #category : 'accessing' }
StliveTracing >> tracer [
	"The StliveRewriter for the application's methods and for a recorded script."

	^ self subclassResponsibility
]

{ #category : 'private' }
StliveTracing >> tracerFor: aMethod [

	^ (aMethod methodClass isTrait not and: [ StliveOrigins current isApplication: aMethod ]) ifTrue: [ self tracer ]
]

{ #category : 'accessing' }
StliveTracing >> tracerOfChanges [
	"The one for any other script, or nil if it needs none."

	^ nil
]

{ #category : 'instrumenting' }
StliveTracing >> uninstall [

	StliveInstrumentation current setProbes: IdentityDictionary new for: self
]

{ #category : 'private' }
StliveTracing >> wishes [

	| wishes probes |
	wishes := IdentityDictionary new.
	probes := { self tracer }.
	self applicationMethodsDo: [ :each | wishes at: each put: probes ].
	wishes at: Exception >> #signal put: (wishes at: Exception >> #signal ifAbsent: [ #(  ) ]) , { signalHook }.
	^ wishes
]
