"
I make code and answer questions about it: scripts, methods, classes and packages, and the probes that are compiled into methods.
Positions are 1-based character offsets into a method's source, and a range is an Interval of them with both ends included.
"
Class {
	#name : 'StliveCompiler',
	#superclass : 'StlivePlatform',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveCompiler >> classesOf: aPackage do: aBlock [

	aPackage definedClasses do: aBlock
]

{ #category : 'compiling' }
StliveCompiler >> codeErrorClass [
	"What the compiler signals for source that it refuses."

	^ Smalltalk globals at: #CodeError
]

{ #category : 'source ranges' }
StliveCompiler >> codeMapOf: aCompiledCode [
	"A StliveCodeMap of one method or block, without the instructions that probes add."

	^ self subclassResponsibility
]

{ #category : 'compiling' }
StliveCompiler >> compileScript: aString receiver: anObject context: aContextOrNil variables: aBlock [
	"Answer a method without arguments that evaluates aString, to run on anObject. With a context, it reads and writes that context's variables.
	For each use of a name that nothing declares, aBlock gets the name, whether the script assigns it anywhere, and the position. It answers a binding, or nil to leave the name to a global that may come later.
	Signal a syntax error with StliveError class>>#compileError:at:."

	^ self subclassResponsibility
]

{ #category : 'probes' }
StliveCompiler >> copiesOf: aMethod [
	"The methods that really run for aMethod: itself or, for a trait's method, its copy in each class that uses it."

	^ self subclassResponsibility
]

{ #category : 'contexts' }
StliveCompiler >> isPrimitive: aMethod [
	"Accessors and other quick methods are not."

	^ self subclassResponsibility
]

{ #category : 'probes' }
StliveCompiler >> isWrapper: aCompiledCode [
	"Whether it only reports a call, and passes that on to the original."

	^ false
]

{ #category : 'compiling' }
StliveCompiler >> label: aScript with: aName [
	"Remember aName on a method from #compileScript:receiver:context:variables:."

	aScript propertyAt: #stliveScript put: aName
]

{ #category : 'compiling' }
StliveCompiler >> labelOfScript: aMethod [

	^ aMethod propertyAt: #stliveScript ifAbsent: [ nil ]
]

{ #category : 'system' }
StliveCompiler >> methodCountOf: aBehavior [

	^ aBehavior methodDict size
]

{ #category : 'system' }
StliveCompiler >> methodsOf: aBehavior do: aBlock [
	"With the copies that it has of its traits' methods."

	aBehavior methodsDo: aBlock
]

{ #category : 'probes' }
StliveCompiler >> methodsWriting: aSlotName in: aClass [
	"The methods of aClass and its superclasses that assign the slot."

	^ self subclassResponsibility
]

{ #category : 'compiling' }
StliveCompiler >> newBindingNamed: aSymbol [
	"A variable for scripts, which understands #value and #value:."

	^ self subclassResponsibility
]

{ #category : 'probes' }
StliveCompiler >> originalOf: aMethod [
	"The same for all that #setProbes:in: answers for one method."

	^ aMethod
]

{ #category : 'system' }
StliveCompiler >> packageNameOf: aMethod [
	"The package that holds aMethod (for an extension, the extending one), or nil."

	^ aMethod package ifNotNil: [ :package | package name ]
]

{ #category : 'system' }
StliveCompiler >> packageNames [

	^ self subclassResponsibility
]

{ #category : 'probes' }
StliveCompiler >> probesIn: aMethod [
	"The probes that fire in contexts of aMethod."

	^ self subclassResponsibility
]

{ #category : 'probes' }
StliveCompiler >> setProbes: someProbes in: aMethod [
	"Make someProbes the only ones in aMethod, an installed method or a script, and answer the method that now stands for it. Nothing is announced, and the source stays.
	A probe gets `hitIn: thisContext` before the statement at its #range or, if it has a #slotName, after each assignment to that slot. A range that is no statement's stands for the method's entry."

	^ self subclassResponsibility
]

{ #category : 'probes' }
StliveCompiler >> setProbesOfEach: someAssociations [
	"From methods to their probes. Answer what #setProbes:in: does for each."

	^ someAssociations collect: [ :each | self setProbes: each value in: each key ]
]

{ #category : 'source ranges' }
StliveCompiler >> statementsIn: aMethod [
	"The ranges of the statements of aMethod and all its blocks, by start."

	^ self subclassResponsibility
]

{ #category : 'system' }
StliveCompiler >> unsubscribe: aSubscriber [

	^ self subclassResponsibility
]

{ #category : 'system' }
StliveCompiler >> whenCodeChangesDo: aBlock for: aSubscriber [
	"Evaluate aBlock with each announcement about a method, class or package."

	^ self subclassResponsibility
]
