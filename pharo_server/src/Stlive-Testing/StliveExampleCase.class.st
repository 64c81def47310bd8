"
I stand in for the TestCase of a StliveExample, so that it runs in SUnit's execution environment, with a test's time limit.
An image need not have >>>, so I replace that send: the script makes an association, and hands it to my check. A failure thus has the script on its stack, and shows in the comment.
"
Class {
	#name : 'StliveExampleCase',
	#superclass : 'Object',
	#instVars : [
		'method',
		'comment',
		'script',
		'wasChecked'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveExampleCase class >> of: aMethod comment: aRange [

	^ self new setMethod: aMethod comment: aRange
]

{ #category : 'running' }
StliveExampleCase >> announce: anAnnouncementClass withResult: aResult [
	"Pharo's tools expect a TestCase in these announcements."
]

{ #category : 'private' }
StliveExampleCase >> arrowIn: aScript [
	"The range from >>> to the end of its argument."

	| sends |
	sends := (StliveCompiler current codeMapOf: aScript) sendsInOrder.
	((sends count: [ :each | each key == #>>> ]) = 1 and: [ sends last key == #>>> ]) ifFalse: [
		StliveError compileError: 'It must end in its one send of >>>. Put parentheses around a side that has keywords, and around operators on the right' at: 1 ].
	^ sends last value
]

{ #category : 'private' }
StliveExampleCase >> check: anAssociation [

	wasChecked := true.
	TestCase new assert: anAssociation key equals: anAssociation value
]

{ #category : 'private' }
StliveExampleCase >> compile [
	"If the comment is no example, answer a script that says why."

	| code |
	code := StliveExampleCode on: method comment: comment.
	^ [
	  | arrow |
	  arrow := self arrowIn: (self compile: code text checking: nil).
	  code checkAt: arrow; adopt: (self compile: code checkedText checking: [ :sides | self check: sides ]) ]
		  on: StliveError
		  do: [ :error | self scriptFailingWith: 'This comment is no example: ' , error messageText ]
]

{ #category : 'private' }
StliveExampleCase >> compile: aString checking: aBlockOrNil [
	"It sees no playground variable, which a fresh image would lack."

	^ StliveCompiler current compileScript: aString receiver: method methodClass context: nil variables: [ :name :isAssigned :position |
		  name = 'stliveCheck'
			  ifTrue: [ (StliveCompiler current newBindingNamed: #stliveCheck) value: aBlockOrNil; yourself ]
			  ifFalse: [ name first isUppercase ifFalse: [ StliveError compileError: 'Unknown variable ' , name at: position ] ] ]
]

{ #category : 'accessing' }
StliveExampleCase >> defaultTimeLimit [

	^ TestCase defaultTimeLimit
]

{ #category : 'running' }
StliveExampleCase >> performTest [

	method methodClass withArgs: #(  ) executeMethod: script
]

{ #category : 'running' }
StliveExampleCase >> run: aResult [

	aResult runCase: self
]

{ #category : 'running' }
StliveExampleCase >> runCase [

	wasChecked := false.
	StliveRole busyDuring: [ script := self compile ].
	self performTest.
	wasChecked ifTrue: [ ^ self ].
	StliveRole busyDuring: [ script := self scriptFailingWith: 'The example ended without reaching its >>>.' ].
	self performTest
]

{ #category : 'running' }
StliveExampleCase >> runCaseManaged [

	CurrentExecutionEnvironment value runTestCase: self
]

{ #category : 'accessing' }
StliveExampleCase >> script [
	"nil until I run."

	^ script
]

{ #category : 'private' }
StliveExampleCase >> scriptFailingWith: aString [
	"Its place is the whole comment."

	^ (StliveExampleCode on: method comment: comment) adopt: (self compile: 'stliveCheck value' checking: [ Error signal: aString ])
]

{ #category : 'accessing' }
StliveExampleCase >> selector [

	^ method selector
]

{ #category : 'private' }
StliveExampleCase >> setMethod: aMethod comment: aRange [

	method := aMethod.
	comment := aRange
]
