"
I put marks on all of the application's methods, and on the library's ways of looking at code and files. Each runtime has one subclass.
"
Class {
	#name : 'StliveMarks',
	#superclass : 'StliveOverlay',
	#instVars : [
		'log',
		'methodMarks',
		'lookMarks',
		'lost',
		'hearsGuards'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveMarks class >> forRuntime [

	^ self subclasses first new
]

{ #category : 'hitting' }
StliveMarks >> cleanStackOf: aSession [
	"It is suspended, and outlives me."
]

{ #category : 'hitting' }
StliveMarks >> drainInto: aTrace [
	"All that was hit since the last time."

	| mark |
	mark := log at: 1.
	log at: 1 put: nil.
	[ mark isNil ] whileFalse: [
		| hit |
		hit := mark.
		mark := hit leaveLog.
		hit addTo: aTrace ]
]

{ #category : 'initialization' }
StliveMarks >> findLooks [

	self subclassResponsibility
]

{ #category : 'hitting' }
StliveMarks >> forgetLooks [
	"Where the runtime cannot tell the server's own looks from those of the user's code."
]

{ #category : 'accessing' }
StliveMarks >> hasLostLooks [

	^ lost anySatisfy: [ :each | each class ~~ StliveMethodMark ]
]

{ #category : 'hitting' }
StliveMarks >> hearGuardsDuring: aBlock [
	"For the user's code that runs under a StliveGuard."

	hearsGuards := true.
	^ aBlock ensure: [ hearsGuards := false ]
]

{ #category : 'hitting' }
StliveMarks >> hearsAsGuard: aProcess [
	"The server's other processes look at code too, as when they check their probes."

	^ hearsGuards and: [ aProcess priority = StliveServer current guardPriority ]
]

{ #category : 'initialization' }
StliveMarks >> initialize [

	super initialize.
	log := Array new: 1.
	hearsGuards := false.
	methodMarks := #(  ).
	lookMarks := OrderedCollection new.
	lost := IdentitySet new.
	self findLooks
]

{ #category : 'hitting' }
StliveMarks >> isUsersCall [

	^ StliveRole value == nil or: [ self hearsAsGuard: Processor activeProcess ]
]

{ #category : 'private' }
StliveMarks >> lose: aMark [

	lost add: aMark
]

{ #category : 'accessing' }
StliveMarks >> lostMethodMarks [
	"Those that may have missed calls: the method is a primitive, or has been replaced."

	^ lost asArray select: [ :each | each class == StliveMethodMark ]
]

{ #category : 'initialization' }
StliveMarks >> mark: someMethods as: aKind [

	someMethods do: [ :each | lookMarks add: (StliveLookMark on: (StliveCompiler current originalOf: each) kind: aKind in: self) ]
]

{ #category : 'accessing' }
StliveMarks >> marksDo: aBlock [

	methodMarks do: aBlock.
	lookMarks do: aBlock
]

{ #category : 'accessing' }
StliveMarks >> methodMarks: someMarks [
	"While I am lifted. Most are those that I had, in the same order."

	| mark |
	mark := log at: 1.
	log at: 1 put: nil.
	[ mark isNil ] whileFalse: [ mark := mark leaveLog ].
	1 to: someMarks size do: [ :index |
		(index <= methodMarks size and: [ (methodMarks at: index) == (someMarks at: index) ]) ifFalse: [ (someMarks at: index) joinLog: log ] ].
	lookMarks do: [ :each | each joinLog: log ].
	methodMarks := someMarks.
	lost := IdentitySet new
]
