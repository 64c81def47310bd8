"
I hold the StliveFeatures of one run of the server. Code that belongs to none of them is the core, whose faults keep the server from starting.
"
Class {
	#name : 'StliveFeatures',
	#superclass : 'Object',
	#instVars : [
		'all',
		'byClass'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveFeatures class >> current [

	^ StliveServer current features
]

{ #category : 'installing' }
StliveFeatures class >> noteInstallFailures: someFailures [
	"Each is the name of a class, that of a package, and what went wrong."

	| features faults |
	features := self new.
	faults := Dictionary new.
	someFailures do: [ :each |
		| feature |
		feature := (features ofClassNamed: each first in: each second) ifNil: [ Error signal: each third ].
		faults at: feature name ifAbsentPut: [ each third ] ].
	StliveStore at: 'install failures' put: faults
]

{ #category : 'accessing' }
StliveFeatures >> all [

	^ all
]

{ #category : 'accessing' }
StliveFeatures >> commandFor: aClass [

	(aClass standIn notNil and: [ (self ofClass: aClass) reason notNil ]) ifTrue: [ ^ aClass standIn ].
	^ self requireFor: aClass
]

{ #category : 'initialization' }
StliveFeatures >> initialize [

	super initialize.
	all := StliveFeature all.
	byClass := IdentityDictionary new
]

{ #category : 'accessing' }
StliveFeatures >> named: aString [

	^ all detect: [ :each | each name = aString ]
]

{ #category : 'accessing' }
StliveFeatures >> ofClass: aClass [
	"Each request asks, in a process of its own. So the cache is replaced, and never changed."

	^ byClass at: aClass ifAbsent: [
		  | found |
		  found := self ofClassNamed: aClass name in: aClass package name.
		  byClass := byClass copy at: aClass put: found; yourself.
		  found ]
]

{ #category : 'accessing' }
StliveFeatures >> ofClassNamed: aClassName in: aPackageName [

	^ all detect: [ :each | each hasClassNamed: aClassName in: aPackageName ] ifNone: [ nil ]
]

{ #category : 'starting' }
StliveFeatures >> recallInstallFailures [

	(StliveStore at: 'install failures' ifAbsentPut: [ Dictionary new ])
		keysAndValuesDo: [ :name :text | (self named: name) fault: text ]
]

{ #category : 'testing' }
StliveFeatures >> requireFor: aClass [

	(self ofClass: aClass) ifNotNil: [ :feature | feature require ].
	^ aClass
]

{ #category : 'starting' }
StliveFeatures >> start: aService [
	"Answer whether it runs."

	| feature |
	^ [ aService start. true ] on: Error do: [ :error |
		  feature := (self ofClass: aService class) ifNil: [ error pass ].
		  feature fault: 'it did not start (' , error description , ')'.
		  aService startFailed.
		  false ]
]
