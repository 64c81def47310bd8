"
I describe the object behind a reference as it is now, under the same reference.
"
Class {
	#name : 'StliveDescribeCommand',
	#superclass : 'StliveInspectCommand',
	#category : 'Stlive-Inspect',
	#package : 'Stlive-Inspect'
}

{ #category : 'accessing' }
StliveDescribeCommand class >> op [

	^ 'object.describe'
]

{ #category : 'executing' }
StliveDescribeCommand >> add: aView [

	^ self at: 'ref'
]

{ #category : 'executing' }
StliveDescribeCommand >> execute [

	^ (StlivePrinter limit: (self at: 'print_limit') keeper: self) describe: (self objectAt: 'ref')
]

{ #category : 'keeping' }
StliveDescribeCommand >> lendVariablesDuring: aBlock [

	^ (StliveHandles current at: (self at: 'ref')) keeper lendVariablesDuring: aBlock
]
