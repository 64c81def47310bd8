"
The code of a block that is not inlined.
"
Class {
	#name : 'CompiledBlock',
	#superclass : 'CompiledCode',
	#category : 'Kernel-Methods',
	#package : 'Kernel-Methods'
}

{ #category : 'testing' }
CompiledBlock >> isCompiledBlock [

	^ true
]

{ #category : 'testing' }
CompiledBlock >> isDoIt [

	^ self homeMethod isDoIt
]

{ #category : 'testing' }
CompiledBlock >> isQuick [

	^ false
]

{ #category : 'accessing' }
CompiledBlock >> methodClass [

	^ self homeMethod methodClass
]

{ #category : 'accessing' }
CompiledBlock >> outerCode [

	<primitive: 'Code.outer'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledBlock >> pragmas [

	^ #()
]

{ #category : 'printing' }
CompiledBlock >> printOn: aStream [

	aStream nextPutAll: 'a CompiledBlock: '; nextPutAll: self sourceCode
]

{ #category : 'accessing' }
CompiledBlock >> selector [

	^ self homeMethod selector
]

{ #category : 'accessing' }
CompiledBlock >> sourceCode [

	^ self homeMethod sourceCode copyFrom: self sourceBounds first to: self sourceBounds last
]
