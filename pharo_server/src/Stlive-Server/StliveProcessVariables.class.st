"
I lend the dynamic and process-local variables of a stopped process to the active one, so that code which is evaluated for a debugger sees what the stopped code would. The server's own are not lent.
"
Class {
	#name : 'StliveProcessVariables',
	#superclass : 'Object',
	#instVars : [
		'lender',
		'borrowed',
		'own'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'testing' }
StliveProcessVariables class >> isServers: aVariable [

	^ aVariable class name beginsWith: 'Stlive'
]

{ #category : 'lending' }
StliveProcessVariables class >> of: aProcess readDuring: aBlock [
	"Most processes have nothing to lend, and this runs for each value that is printed."

	((StliveExecution current processVariablesOf: aProcess) allSatisfy: [ :each | self isServers: each key ]) ifTrue: [ ^ aBlock value ].
	^ (self new setLender: aProcess) lendDuring: aBlock thenDo: [ :variables |  ]
]

{ #category : 'lending' }
StliveProcessVariables class >> of: aProcess shareDuring: aBlock [
	"What aBlock assigns, aProcess has afterwards."

	^ (self new setLender: aProcess) lendDuring: aBlock thenDo: [ :variables | variables giveBackChanges ]
]

{ #category : 'private' }
StliveProcessVariables >> change: aProcess from: oldValues to: newValues [
	"Sets only the variables that differ."

	oldValues keys , newValues keys do: [ :variable |
		| new |
		new := newValues at: variable ifAbsent: [ nil ].
		new == (oldValues at: variable ifAbsent: [ nil ]) ifFalse: [ StliveExecution current setProcessVariable: variable to: new in: aProcess ] ]
]

{ #category : 'lending' }
StliveProcessVariables >> giveBackChanges [

	self change: lender from: borrowed to: (self valuesIn: Processor activeProcess)
]

{ #category : 'lending' }
StliveProcessVariables >> lendDuring: aBlock thenDo: endBlock [

	self change: Processor activeProcess from: own to: borrowed.
	^ aBlock ensure: [
		  endBlock value: self.
		  self change: Processor activeProcess from: (self valuesIn: Processor activeProcess) to: own ]
]

{ #category : 'initialization' }
StliveProcessVariables >> setLender: aProcess [

	lender := aProcess.
	borrowed := self valuesIn: aProcess.
	own := self valuesIn: Processor activeProcess
]

{ #category : 'private' }
StliveProcessVariables >> valuesIn: aProcess [

	| values |
	values := IdentityDictionary new.
	(StliveExecution current processVariablesOf: aProcess) do: [ :each | (self class isServers: each key) ifFalse: [ values at: each key put: each value ] ].
	^ values
]
