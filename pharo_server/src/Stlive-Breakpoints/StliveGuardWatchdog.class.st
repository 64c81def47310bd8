"
I keep time for the StliveInlineGuards that are under way, and sleep while there are none. They form a linked list, which needs no lock: a process is preempted only where it enters a method or loops.
"
Class {
	#name : 'StliveGuardWatchdog',
	#superclass : 'StliveService',
	#instVars : [
		'newest',
		'spare',
		'isAwake',
		'wasUsed',
		'wake'
	],
	#category : 'Stlive-Breakpoints',
	#package : 'Stlive-Breakpoints'
}

{ #category : 'guards' }
StliveGuardWatchdog >> add: aGuard [

	aGuard next: newest.
	[ aGuard next == newest ] whileFalse: [ aGuard next: newest ].
	newest := aGuard.
	wasUsed := true.
	isAwake ifTrue: [ ^ self ].
	isAwake := true.
	wake signal
]

{ #category : 'guards' }
StliveGuardWatchdog >> guard [
	"For one evaluation."

	| guard |
	guard := spare.
	spare := nil.
	^ guard ifNil: [ StliveInlineGuard watchedBy: self ]
]

{ #category : 'initialization' }
StliveGuardWatchdog >> initialize [

	super initialize.
	isAwake := wasUsed := false.
	wake := Semaphore new
]

{ #category : 'guards' }
StliveGuardWatchdog >> remove: aGuard [
	"One that is not the newest stays in the list until the next tick, and so cannot be used again."

	newest == aGuard ifFalse: [ ^ self ].
	newest := aGuard next.
	spare := aGuard
]

{ #category : 'lifecycle' }
StliveGuardWatchdog >> start [

	server fork: [ self watch ] named: 'guard watchdog'
]

{ #category : 'private' }
StliveGuardWatchdog >> tick [

	| guard |
	guard := newest.
	[ guard isNil ] whileFalse: [
		guard tick.
		[ guard next notNil and: [ guard next isOver ] ] whileTrue: [ guard next: guard next next ].
		guard := guard next ].
	[ newest notNil and: [ newest isOver ] ] whileTrue: [ newest := newest next ]
]

{ #category : 'accessing' }
StliveGuardWatchdog >> tickMilliseconds [

	^ 20
]

{ #category : 'accessing' }
StliveGuardWatchdog >> ticksIn: milliseconds [

	^ milliseconds // self tickMilliseconds
]

{ #category : 'private' }
StliveGuardWatchdog >> watch [

	[ true ] whileTrue: [
		wake wait.
		[
		wasUsed := false.
		(Delay forMilliseconds: self tickMilliseconds) wait.
		[ self tick ] on: Error do: [ :error | server log: 'guard watchdog: ' , error description ].
		isAwake := wasUsed or: [ newest notNil ] ] whileTrue ]
]
