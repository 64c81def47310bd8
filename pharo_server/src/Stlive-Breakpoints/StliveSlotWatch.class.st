"
I see the changes to one slot that no probed assignment makes, such as those of #instVarNamed:put:.
"
Class {
	#name : 'StliveSlotWatch',
	#superclass : 'StliveObjectWatch',
	#instVars : [
		'assignmentProbe'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'instance creation' }
StliveSlotWatch class >> on: anObject probe: aProbe beside: anAssignmentProbe [

	| parts |
	parts := StliveSlotParts of: anObject for: StliveObjectWatches current.
	parts setSlotName: anAssignmentProbe slotName.
	^ self new setParts: parts probe: aProbe; setAssignmentProbe: anAssignmentProbe
]

{ #category : 'reporting' }
StliveSlotWatch >> changedBy: aContext [

	| isProbed |
	isProbed := aContext receiver == parts root and: [
		            StliveRole busyDuring: [ (StliveBreakpoints current slotProbesFor: aContext compiledCode method) includes: assignmentProbe ] ].
	isProbed ifFalse: [ super changedBy: aContext ]
]

{ #category : 'initialization' }
StliveSlotWatch >> setAssignmentProbe: aProbe [

	assignmentProbe := aProbe
]
