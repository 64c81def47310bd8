"
I am who runs and breakpoints belong to: one connection, or the shell. I say which exceptions stop my runs. A global owner's breakpoints stop any process; the others' stop only their own runs.
"
Class {
	#name : 'StliveOwner',
	#superclass : 'Object',
	#instVars : [
		'id',
		'stopOn',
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
	self stopOnDefaults.
	isGlobal := keepsRuns := false
]

{ #category : 'accessing' }
StliveOwner >> stopOn: someReasons [

	stopOn := someReasons
]

{ #category : 'accessing' }
StliveOwner >> stopOnDefaults [

	stopOn := #( 'exception' 'halt' 'assertion' )
]

{ #category : 'accessing' }
StliveOwner >> stopReasons [

	^ stopOn
]

{ #category : 'testing' }
StliveOwner >> stopsOn: aReason [

	^ stopOn includes: aReason
]
