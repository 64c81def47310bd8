"
I keep code that runs in the past from changing today's world where a comparison of its copies would not show it: code, globals, processes, files and the network. I am at the start of the library's methods for those.
"
Class {
	#name : 'StlivePastFence',
	#superclass : 'StliveHook',
	#instVars : [
		'deeds'
	],
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}

{ #category : 'installing' }
StlivePastFence >> erect [

	| methods |
	methods := OrderedCollection new.
	deeds := Dictionary new.
	self gates do: [ :gate |
		gate allButFirst pairsDo: [ :name :selectors |
			(self classNamed: name) ifNotNil: [ :class |
				selectors do: [ :selector |
					(class includesSelector: selector) ifTrue: [
						methods add: class >> selector.
						deeds at: class -> selector put: gate first ] ] ] ] ].
	StliveInstrumentation current hook: self into: methods
]

{ #category : 'private' }
StlivePastFence >> classNamed: aString [
	"nil if this runtime has none."

	^ aString = 'globals' ifTrue: [ Smalltalk globals class ] ifFalse: [ Smalltalk globals at: aString asSymbol ifAbsent: [ nil ] ]
]

{ #category : 'private' }
StlivePastFence >> gates [
	"Each deed, and then class names with their selectors."

	^ #( #( 'change code'
	        'OpalCompiler' #( #install )
	        'ClassDescription' #( #addAndClassifySelector:withMethod:inProtocol: #addSelectorSilently:withMethod: #removeSelector: )
	        'Class' #( #removeFromSystem #removeFromSystem: #rename: )
	        'ShiftClassInstaller' #( #make )
	        'ShiftClassBuilder' #( #install ) )
	     #( 'add, assign or remove a global' 'globals' #( #at:put: #removeKey:ifAbsent: ) )
	     #( 'start a process' 'Process' #( #installEnvIntoForked: ) )
	     #( 'change files'
	        'FileReference' #( #binaryWriteStream #writeStream #delete #deleteAll #ensureCreateDirectory #ensureCreateFile #moveTo: )
	        'File' #( #delete #openForAppend #openForWrite #writeStream )
	        'DiskStore' #( #createDirectory: #delete: #rename:to: ) )
	     #( 'use the network' 'Socket' #( #initialize:family: ) ) )
]

{ #category : 'hitting' }
StlivePastFence >> hitIn: aContext [

	StliveRole value == #past ifFalse: [ ^ self ].
	Error signal: 'Code that runs in the past cannot ' , (deeds at: aContext method methodClass -> aContext selector)
		, '. Go forward to the present first.'
]

{ #category : 'installing' }
StlivePastFence >> remove [

	StliveInstrumentation current hook: self into: #(  )
]
