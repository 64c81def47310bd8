"
I make methods report to a recorder: the application's all that they do (#calls), a script's or the library's only the slots and variables that they assign (#script, #library). I keep what I have made for the next record.
"
Class {
	#name : 'StlivePharoTracer',
	#superclass : 'StliveRewriter',
	#instVars : [
		'recorder',
		'kind',
		'variants',
		'names',
		'refused'
	],
	#category : 'Stlive-Recording-Pharo',
	#package : 'Stlive-Recording-Pharo'
}

{ #category : 'instance creation' }
StlivePharoTracer class >> for: aRecorder kind: aSymbol [

	^ self new setRecorder: aRecorder kind: aSymbol
]

{ #category : 'instrumenting' }
StlivePharoTracer >> applyTo: aMethod [

	^ variants at: aMethod ifAbsent: [
		  (self rewrite: aMethod)
			  ifNil: [
				  refused add: aMethod methodClass.
				  aMethod ]
			  ifNotNil: [ :new | aMethod isDoIt ifTrue: [ new ] ifFalse: [ variants at: aMethod put: new ] ] ]
]

{ #category : 'instrumenting' }
StlivePharoTracer >> forgetOldVariants [

	variants keys do: [ :each |
		| installed |
		installed := each methodClass compiledMethodAt: each selector ifAbsent: [ nil ].
		(installed isCompiledMethod and: [ (StlivePharoLinker originalOf: installed) == each ]) ifFalse: [ variants removeKey: each ] ].
	names := IdentityDictionary new
]

{ #category : 'testing' }
StlivePharoTracer >> isForApplication [

	^ kind ~~ #library
]

{ #category : 'accessing' }
StlivePharoTracer >> nameOfSlot: anIndex in: aMethod [

	| class |
	class := aMethod methodClass.
	^ (names at: class classLayout ifAbsentPut: [ StliveExecution current slotNamesOf: class ]) at: anIndex ifAbsent: [ nil ]
]

{ #category : 'accessing' }
StlivePharoTracer >> recorder [

	^ recorder
]

{ #category : 'accessing' }
StlivePharoTracer >> refused [
	"The classes that have a method which is too large to report."

	^ refused
]

{ #category : 'testing' }
StlivePharoTracer >> reportsCalls [

	^ kind == #calls
]

{ #category : 'instrumenting' }
StlivePharoTracer >> rewrite: aMethod [
	"A method that is too large to report its calls may still have room to report its assignments."

	^ (StlivePharoTraceWriter for: self code: aMethod in: (StlivePharoLinker originalOf: aMethod) copied: 0) result ifNil: [
		  self reportsCalls ifTrue: [ (StlivePharoTracer for: recorder kind: #script) rewrite: aMethod ] ]
]

{ #category : 'initialization' }
StlivePharoTracer >> setRecorder: aRecorder kind: aSymbol [

	recorder := aRecorder.
	kind := aSymbol.
	variants := IdentityDictionary new.
	names := IdentityDictionary new.
	refused := IdentitySet new
]
