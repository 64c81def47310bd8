"
I have one method for each shape of control flow that stepping has to get right.
"
Class {
	#name : 'Walker',
	#superclass : 'Object',
	#instVars : [
		'log',
		'kept',
		'name'
	],
	#category : 'Lab',
	#package : 'Lab'
}

{ #category : 'stepping' }
Walker >> blocks [

	| sum |
	sum := 0.
	#( 1 2 ) do: [ :each |
		sum := sum + each ].
	^ sum negated
]

{ #category : 'stepping' }
Walker >> callEscape [

	| found |
	found := self escape.
	^ found + 1
]

{ #category : 'stepping' }
Walker >> callKept [

	3 timesRepeat: [ 3 + 4 ].
	kept value: #called
]

{ #category : 'stepping' }
Walker >> count: aLimit [

	| total |
	total := 0.
	1 to: aLimit do: [ :n |
		total := total + n ].
	^ total * 1
]

{ #category : 'stepping' }
Walker >> descend: aDepth [

	^ aDepth = 0 ifTrue: [ self halt ] ifFalse: [ self descend: aDepth - 1 ]
]

{ #category : 'stepping' }
Walker >> double: aNumber [

	| twice |
	twice := aNumber * 2.
	^ twice
]

{ #category : 'stepping' }
Walker >> escape [

	[
	#( 5 6 ) do: [ :item |
		^ item ] ] ensure: [
		log add: #ensured ].
	^ #unreached
]

{ #category : 'stepping' }
Walker >> fail [

	log add: #before.
	1 / 0.
	log add: #after
]

{ #category : 'stepping' }
Walker >> failingBlock [

	^ [ self error: 'in the block' ]
]

{ #category : 'stepping' }
Walker >> handle [

	| answer |
	answer := [
	          self fail ] on: ZeroDivide do: [ :error |
		          error return: 7 ].
	^ answer + 100
]

{ #category : 'initialization' }
Walker >> initialize [

	super initialize.
	log := OrderedCollection new.
	name := 'walker'
]

{ #category : 'stepping' }
Walker >> inlined: aNumber [

	| steps |
	steps := 0.
	aNumber > 0
		ifTrue: [ steps := 10 ]
		ifFalse: [ steps := 20 ].
	1 to: 2 do: [ :index |
		steps := steps + index ].
	^ steps
]

{ #category : 'stepping' }
Walker >> keep [

	kept := [ :x |
	        log add: x ].
	self callKept.
	^ #kept
]

{ #category : 'accessing' }
Walker >> name [

	^ name
]

{ #category : 'accessing' }
Walker >> name: aString [

	name := aString
]

{ #category : 'stepping' }
Walker >> nested [

	^ (self double: 1) + (self triple: self name size)
]

{ #category : 'stepping' }
Walker >> nothing [
]

{ #category : 'stepping' }
Walker >> plain [

	| a b |
	a := 1.
	b := self double: a.
	^ a + b
]

{ #category : 'stepping' }
Walker >> raiseInHandler [

	^ [
	  self fail ] on: ZeroDivide do: [ :first |
		  Error signal: 'from the handler' ]
]

{ #category : 'stepping' }
Walker >> rename [

	self name: 'first'.
	self name: 'second'.
	^ #renamed
]

{ #category : 'stepping' }
Walker >> spin [

	| turns |
	turns := 0.
	Transcript show: 'spinning'.
	[ true ] whileTrue: [
		turns := turns + 1 ]
]

{ #category : 'stepping' }
Walker >> triple: aNumber [

	^ aNumber * 3
]

{ #category : 'stepping' }
Walker >> waitFor: aSemaphore [

	Transcript show: 'waiting'.
	aSemaphore wait.
	name := #woken
]
