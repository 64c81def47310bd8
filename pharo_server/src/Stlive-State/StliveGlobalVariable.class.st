"
I am a global that a method of the application fills, as with Smalltalk at: #Cache ifAbsentPut: [ ... ]. I count as state of that method's class.
"
Class {
	#name : 'StliveGlobalVariable',
	#superclass : 'StliveClassVariable',
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveGlobalVariable class >> allNamed: someNames [
	"Tests are left out as owners: they set up what they need each time."

	| found |
	someNames ifEmpty: [ ^ #(  ) ].
	found := Dictionary new.
	StliveOrigins current applicationMethodsDo: [ :method |
		(method methodClass includesBehavior: TestCase) ifFalse: [
			someNames do: [ :name |
				| variable |
				variable := self new setOwner: method methodClass instanceSide name: name isSlot: false.
				(variable isWrittenBy: method) ifTrue: [ found at: name ifAbsentPut: [ variable ] ] ] ] ].
	^ found values asArray
]

{ #category : 'accessing' }
StliveGlobalVariable class >> names [

	^ StliveCompiler current otherGlobalNames reject: [ :each |
		  | class |
		  class := StliveExecution current classOf: (Smalltalk globals at: each).
		  class class == Metaclass or: [ class inheritsFrom: Behavior ] ]
]

{ #category : 'accessing' }
StliveGlobalVariable >> clear [

	Smalltalk globals removeKey: name
]

{ #category : 'testing' }
StliveGlobalVariable >> isGlobal [

	^ true
]

{ #category : 'testing' }
StliveGlobalVariable >> isUsedBy: aMethod [

	^ ((StliveCompiler current symbolsIn: aMethod) includes: name) or: [
		  (StliveCompiler current variablesIn: aMethod) anySatisfy: [ :each | each key == name ] ]
]

{ #category : 'testing' }
StliveGlobalVariable >> isWrittenBy: aMethod [

	^ ((StliveCompiler current symbolsIn: aMethod) includes: name) and: [ aMethod messages includesAny: #( #at:put: #at:ifAbsentPut: ) ]
]

{ #category : 'accessing' }
StliveGlobalVariable >> value [

	^ Smalltalk globals at: name ifAbsent: [ nil ]
]
