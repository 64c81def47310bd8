"
I am one place in a StlivePharoSampler's tree of calls. My callees are a linked list.
"
Class {
	#name : 'StlivePharoCallNode',
	#superclass : 'Object',
	#instVars : [
		'code',
		'pc',
		'index',
		'firstCallee',
		'sibling'
	],
	#category : 'Stlive-Profiler-Pharo',
	#package : 'Stlive-Profiler-Pharo'
}

{ #category : 'accessing' }
StlivePharoCallNode >> calleeIn: aCompiledCode at: aPc among: allNodes [
	"A new one is added to allNodes, after my index."

	| node |
	node := firstCallee.
	[ node == nil ] whileFalse: [
		(node code == aCompiledCode and: [ node pc == aPc ]) ifTrue: [ ^ node ].
		node := node sibling ].
	firstCallee := self class new setCode: aCompiledCode pc: aPc index: allNodes size // 2 sibling: firstCallee.
	allNodes addLast: index; addLast: firstCallee.
	^ firstCallee
]

{ #category : 'accessing' }
StlivePharoCallNode >> code [

	^ code
]

{ #category : 'accessing' }
StlivePharoCallNode >> index [

	^ index
]

{ #category : 'accessing' }
StlivePharoCallNode >> pc [

	^ pc
]

{ #category : 'initialization' }
StlivePharoCallNode >> setCode: aCompiledCode pc: aPc index: anInteger sibling: aNode [

	code := aCompiledCode.
	pc := aPc.
	index := anInteger.
	sibling := aNode
]

{ #category : 'accessing' }
StlivePharoCallNode >> sibling [

	^ sibling
]
