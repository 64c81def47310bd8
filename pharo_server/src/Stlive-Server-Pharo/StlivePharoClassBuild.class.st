"
I am one run of Pharo's class installer on a class that exists. It rebuilds that class, then each subclass and trait user, and until it has done the last, even new code would use the wrong slots. So it runs in a StliveStandstill, and its announcements, whose subscribers may run any code, wait until the old code is mended.
"
Class {
	#name : 'StlivePharoClassBuild',
	#superclass : 'Object',
	#instVars : [
		'classes',
		'layouts',
		'installed',
		'announcer',
		'announcements',
		'letAnnounce'
	],
	#classInstVars : [
		'stopped'
	],
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'testing' }
StlivePharoClassBuild class >> isUnderWayBelow: aContext [

	^ (StliveStack from: aContext detectContext: [ :each | each compiledCode == (self >> #protect:) ]) notNil
]

{ #category : 'mending' }
StlivePharoClassBuild class >> mendExtensionsOf: aPackage [
	"The Pharo of February 2025 leaves a rebuilt class in a package's table of extensions twice. A removal clears one entry, and the package then fails on the other."

	| table mended |
	table := aPackage instVarNamed: #extensionSelectors.
	mended := table species new.
	table keysAndValuesDo: [ :class :selectors | (mended at: class ifAbsentPut: [ IdentitySet new ]) addAll: selectors ].
	mended size < table size ifTrue: [ aPackage instVarNamed: #extensionSelectors put: mended ]
]

{ #category : 'instance creation' }
StlivePharoClassBuild class >> of: aClass [

	^ self new setClass: aClass
]

{ #category : 'accessing' }
StlivePharoClassBuild class >> stopped [
	"The builds whose standstill was lifted, mostly because they are in a debugger. Other builds may change their classes meanwhile."

	^ stopped ifNil: [ stopped := IdentitySet new ]
]

{ #category : 'private' }
StlivePharoClassBuild >> finishSimulatedStepsIn: aStandstill [
	"A debugger that was preempted in the middle of an instruction holds a pc and a slot position where they cannot be mended."

	aStandstill processes do: [ :process |
		((process suspendingList isKindOf: ProcessList) ifTrue: [ self simulatedStepIn: process ]) ifNotNil: [ :step |
			| done |
			done := Semaphore new.
			step insertSender: (Context contextEnsure: [ done signal ]).
			aStandstill let: { process } runWhile: [ done waitTimeoutMilliseconds: 500 ] ] ]
]

{ #category : 'private' }
StlivePharoClassBuild >> holdAnnouncements [
	"In a process of its own, so that they also flow again if the build stops in a debugger."

	announcer isSuspended ifTrue: [ ^ self ].
	letAnnounce := Semaphore new.
	[ announcements := announcer suspendAllWhileStoring: [ letAnnounce wait ] ] forkAt: Processor highestPriority
]

{ #category : 'private' }
StlivePharoClassBuild >> noteLayouts [

	layouts := classes collect: [ :each | StlivePharoSlotLayout of: each ].
	installed := classes flatCollect: [ :each | each methodDict values select: [ :method | method isCompiledMethod ] ]
]

{ #category : 'private' }
StlivePharoClassBuild >> protect: aBlock [

	| standstill |
	standstill := StliveReshaping current standstill.
	self finishSimulatedStepsIn: standstill.
	self class stopped do: [ :each | each settleIn: standstill ].
	self noteLayouts; holdAnnouncements.
	standstill whenLifted: [ (self class stopped add: self) settleIn: standstill ].
	^ aBlock ensure: [
		  standstill whenLifted: nil.
		  standstill := StliveReshaping current standstill.
		  self class stopped remove: self ifAbsent: [  ].
		  self settleIn: standstill.
		  (classes flatCollect: [ :each | each extendingPackages ] as: IdentitySet) do: [ :each | self class mendExtensionsOf: each ] ]
]

{ #category : 'running' }
StlivePharoClassBuild >> run: aBlock [
	"It counts as server code, since a breakpoint would let other processes see it half done."

	^ [ StliveRole busyDuring: [ StliveReshaping during: [ self protect: aBlock ] ] ]
		  ensure: [ announcements do: [ :each | announcer announce: each ] ]
]

{ #category : 'initialization' }
StlivePharoClassBuild >> setClass: aClass [

	classes := (StliveReshaping familyOf: aClass instanceSide) flatCollect: [ :each | { each. each classSide } ].
	classes := (IdentitySet withAll: classes) addAll: (StliveReshaping familyOf: aClass classSide); asArray.
	announcer := aClass codeChangeAnnouncer.
	announcements := #(  )
]

{ #category : 'private' }
StlivePharoClassBuild >> settleIn: aStandstill [
	"Mend old code for whatever has been rebuilt since the layouts were noted."

	[
	(layouts select: [ :each | each isOutdated ]) ifNotEmpty: [ :outdated |
		(StlivePharoOldCode in: aStandstill) addMethods: installed; mendFrom: outdated ].
	self class stopped do: [ :each | each noteLayouts ] ] ensure: [ letAnnounce ifNotNil: [ letAnnounce signal ] ]
]

{ #category : 'private' }
StlivePharoClassBuild >> simulatedStepIn: aProcess [
	"The outermost context of it, or nil."

	| context found |
	context := aProcess suspendedContext.
	20 timesRepeat: [
		context ifNil: [ ^ found ].
		(context compiledCode == (Context >> #step) or: [ context compiledCode == (StlivePharoExecution >> #step:beneath:entering:) ]) ifTrue: [ found := context ].
		context := context sender ].
	^ found
]
