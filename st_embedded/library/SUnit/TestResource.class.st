"
I am a fixture that is too costly to make for each test. A test class names me in its resources; I am set up once and torn down after the run.
"
Class {
	#name : 'TestResource',
	#superclass : 'TestAsserter',
	#classInstVars : [
		'current'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'running' }
TestResource class >> availableFor: user [

	self assert: self isAvailable description: [ 'Unavailable resource ' , self name , ' requested by ' , user printString ]
]

{ #category : 'accessing' }
TestResource class >> current [

	self isAvailable.
	^ current
]

{ #category : 'testing' }
TestResource class >> isAbstract [

	^ self == TestResource
]

{ #category : 'testing' }
TestResource class >> isAlreadyAvailable [

	^ current notNil
]

{ #category : 'accessing' }
TestResource class >> isAvailable [

	current ifNil: [
		self resources do: [ :each | each availableFor: self ].
		DefaultExecutionEnvironment beActiveDuring: [ self makeAvailable ] ].
	^ current notNil
]

{ #category : 'testing' }
TestResource class >> isUnavailable [

	^ self isAvailable not
]

{ #category : 'private' }
TestResource class >> makeAvailable [
	"One that fails to set up, or is not available then, is torn down at once."

	| resource |
	resource := self new.
	[
	resource setUp.
	resource isAvailable ifTrue: [ current := resource ] ] ensure: [ current ifNil: [ resource tearDown ] ]
]

{ #category : 'running' }
TestResource class >> reset [

	current ifNotNil: [ [ current tearDown ] ensure: [ current := nil ] ]
]

{ #category : 'running' }
TestResource class >> resetResources: resourceClasses [

	resourceClasses reverseDo: [ :each | each reset. self resetResources: each resources ]
]

{ #category : 'accessing' }
TestResource class >> resources [

	^ #(  )
]

{ #category : 'testing' }
TestResource >> isAvailable [

	^ true
]
