"
I give the standard streams of the process.
"
Class {
	#name : 'Stdio',
	#superclass : 'Object',
	#category : 'System-Console',
	#package : 'System-Console'
}

{ #category : 'streams' }
Stdio class >> stderr [

	^ StdioStream descriptor: 2
]

{ #category : 'streams' }
Stdio class >> stdout [

	^ StdioStream descriptor: 1
]
