"
I am who runs and breakpoints belong to: one connection, or the shell. I say which exceptions stop my runs. A global owner's breakpoints stop any process; the others' stop only their own runs.
"
Class {
	#name : 'StliveOwner',
	#superclass : 'Object',
	#instVars : [
		'id',
		'stopOn',
		'signalled',
		'isGlobal',
		'keepsRuns'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'instance creation' }
StliveOwner class >> id: aString [

	^ self new setId: aString
]

{ #category : 'initialization' }
StliveOwner >> beAttached [

	isGlobal := keepsRuns := true
]

{ #category : 'accessing' }
StliveOwner >> id [

	^ id
]

{ #category : 'accessing' }
StliveOwner >> ignoreSignals [

	signalled := nil
]

{ #category : 'testing' }
StliveOwner >> isGlobal [

	^ isGlobal
]

{ #category : 'testing' }
StliveOwner >> keepsRuns [

	^ keepsRuns
]

{ #category : 'initialization' }
StliveOwner >> setId: aString [

	id := aString.
	stopOn := #( 'exception' 'halt' 'assertion' ).
	isGlobal := keepsRuns := false
]

{ #category : 'accessing' }
StliveOwner >> signalled [

	^ signalled
]

{ #category : 'accessing' }
StliveOwner >> stopOn: someReasons signalled: someClassNamesOrNil [

	stopOn := someReasons.
	signalled := someClassNamesOrNil
]

{ #category : 'testing' }
StliveOwner >> stopsOn: aReason [

	^ stopOn includes: aReason
]

{ #category : 'testing' }
StliveOwner >> stopsOnSignal: anException [

	^ signalled notNil and: [
		  anException class withAllSuperclasses anySatisfy: [ :each | signalled includes: each name asString ] ]
]

{ #category : 'testing' }
StliveOwner >> watchesSignals [

	^ signalled notNil
]
