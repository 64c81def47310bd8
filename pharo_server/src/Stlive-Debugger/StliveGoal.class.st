"
I am a breakpoint that a stepper sets for itself, so that its process can run natively to a statement. I stop only that process, no client sees me, and I go when the step ends.
"
Class {
	#name : 'StliveGoal',
	#superclass : 'StliveStatementBreakpoint',
	#instVars : [
		'methods',
		'process',
		'test',
		'isSpent'
	],
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'instance creation' }
StliveGoal class >> at: aRange in: someMethods for: aSession where: aBlock [
	"The methods are one, or the copies of one trait method. aRange is in that as written. aBlock says whether to stop in a context."

	^ (self new setSpec: { 'selector' -> someMethods first selector } asDictionary id: 0 owner: aSession run owner)
		  setRange: aRange
		  methods: someMethods
		  process: aSession process
		  test: aBlock
]

{ #category : 'hitting' }
StliveGoal >> appliesTo: aRunOrNil in: aContext [

	^ isSpent not and: [ Processor activeProcess == process and: [ test value: aContext ] ]
]

{ #category : 'accessing' }
StliveGoal >> beSpent [

	isSpent := true
]

{ #category : 'testing' }
StliveGoal >> isSpent [

	^ isSpent
]

{ #category : 'placing' }
StliveGoal >> probeIn: aScript [

	^ (probe key beginsWith: (self class keyFor: aScript)) ifTrue: [ probe ]
]

{ #category : 'accessing' }
StliveGoal >> reason [

	^ 'step'
]

{ #category : 'placing' }
StliveGoal >> resolve [

	| installed |
	installed := (methods reject: [ :each | each isDoIt ]) collect: [ :each |
		             (each methodClass compiledMethodAt: each selector ifAbsent: [ nil ]) ifNotNil: [ :current |
			             current sourceCode = each sourceCode ifTrue: [ current ] ] ].
	^ installed copyWithout: nil
]

{ #category : 'initialization' }
StliveGoal >> setRange: aRange methods: someMethods process: aProcess test: aBlock [

	methods := someMethods.
	process := aProcess.
	test := aBlock.
	isSpent := false.
	self place: aRange in: (StliveCode on: methods first) written
]
