"
The instructions of a method or a block. Instructions have odd pcs, and the even pc before one belongs to its probe. Source positions count characters from 1.

A probe is any object that understands `hitIn: aContext`. It also fires in contexts that are already under way, and costs other code nothing.
"
Class {
	#name : 'CompiledCode',
	#superclass : 'Object',
	#category : 'Kernel-Methods',
	#package : 'Kernel-Methods'
}

{ #category : 'reshaping' }
CompiledCode class >> renameSlotsInOldCode: renames [
	"Each is an Array of a class, an old name and a new one."

	<primitive: 'Code.renameSlots'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledCode >> allBlocks [

	<primitive: 'Code.blocks'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledCode >> argumentNames [

	^ self tempNames first: self numArgs
]

{ #category : 'accessing' }
CompiledCode >> endPC [

	<primitive: 'Code.endPc'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledCode >> homeMethod [

	<primitive: 'Code.method'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledCode >> initialPC [

	^ 1
]

{ #category : 'source positions' }
CompiledCode >> intervalFrom: bounds [

	^ (bounds at: 1) to: (bounds at: 2)
]

{ #category : 'testing' }
CompiledCode >> isCompiledCode [

	^ true
]

{ #category : 'accessing' }
CompiledCode >> method [

	<primitive: 'Code.method'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledCode >> numArgs [

	<primitive: 'Code.argumentCount'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledCode >> numTemps [

	^ self tempNames size
]

{ #category : 'source positions' }
CompiledCode >> pcsAccessingSlot: name storing: aBoolean [

	<primitive: 'Code.slotAccesses'>
	^ self primitiveFailed
]

{ #category : 'probes' }
CompiledCode >> probeAt: pc after: aBoolean [

	<primitive: 'Code.probeAt'>
	^ self primitiveFailed
]

{ #category : 'probes' }
CompiledCode >> probeAt: pc after: aBoolean put: aProbeOrNil [
	"A probe comes before the instruction or, for a store, after it."

	<primitive: 'Code.setProbe'>
	^ self primitiveFailed
]

{ #category : 'probes' }
CompiledCode >> probes [

	<primitive: 'Code.probes'>
	^ self primitiveFailed
]

{ #category : 'source positions' }
CompiledCode >> rangeForPC: pc [

	^ self intervalFrom: (self sourceBoundsAt: pc)
]

{ #category : 'source positions' }
CompiledCode >> sendSites [
	"For each send: its pc and its selector."

	<primitive: 'Code.sends'>
	^ self primitiveFailed
]

{ #category : 'source positions' }
CompiledCode >> sourceBounds [

	<primitive: 'Code.interval'>
	^ self primitiveFailed
]

{ #category : 'source positions' }
CompiledCode >> sourceBoundsAt: pc [

	<primitive: 'Code.intervalAt'>
	^ self primitiveFailed
]

{ #category : 'source positions' }
CompiledCode >> sourceInterval [

	^ self intervalFrom: self sourceBounds
]

{ #category : 'source positions' }
CompiledCode >> statementStarts [
	"For each statement, those of inlined blocks too: its pc, its first and last position, and whether it is a loop that opens with a statement of its own."

	<primitive: 'Code.statements'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledCode >> tempNames [

	<primitive: 'Code.localNames'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledCode >> variablesAt: pc [
	"For each one in scope: its name, how many blocks further out it is, and its index in that context's #registers."

	<primitive: 'Code.variablesAt'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
CompiledCode >> withAllBlocks [

	^ { self } , self allBlocks
]
