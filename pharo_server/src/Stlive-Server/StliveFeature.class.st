"
I am a part of the server that the rest can do without. If this Pharo breaks me, I am turned off, and whatever asks for me is refused with my name.

My members are the names of my packages, or of single classes. My library is a class that only some images have: without it, I have nothing to work on.
"
Class {
	#name : 'StliveFeature',
	#superclass : 'Object',
	#instVars : [
		'name',
		'members',
		'library',
		'fault',
		'verdict',
		'isExamined'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'instance creation' }
StliveFeature class >> all [

	^ #(
	  #( 'recording' #( 'Stlive-Recording' 'Stlive-Recording-Pharo' 'Stlive-Past' 'Stlive-Causes' ) nil )
	  #( 'affected-tests' #( 'Stlive-Tracking' 'Stlive-Tracking-Pharo' ) nil )
	  #( 'coverage' #( 'Stlive-Coverage' ) nil )
	  #( 'profiling' #( 'Stlive-Profiler' 'Stlive-Profiler-Pharo' ) nil )
	  #( 'object-breakpoints' #( 'StliveObjectWatches' 'StlivePharoWriteBarrier' 'StlivePharoRefusedWrite' ) nil )
	  #( 'types' #( 'Stlive-Types' 'Stlive-Types-Pharo' ) nil )
	  #( 'baselines' #( 'Stlive-Baselines-Pharo' ) 'Metacello' )
	  #( 'iceberg' #( 'Stlive-Iceberg-Pharo' ) 'IceLibgitRepository' )
	  #( 'critiques' #( 'StliveCritiquesCommand' ) 'ReCriticEngine' )
	  #( 'windows' #( 'Stlive-UI-Pharo' ) 'MorphicUIManager' )
	  #( 'views' #( 'Stlive-Inspect-Pharo' ) 'StInspectionCollector' ) )
		  collect: [ :each | self new setName: each first members: each second library: each third ]
]

{ #category : 'converting' }
StliveFeature >> asJson [

	^ {
		  'name' -> name.
		  'off' -> self reason.
		  'absent_library' -> (self hasLibrary ifFalse: [ library ]) } asDictionary
]

{ #category : 'private' }
StliveFeature >> examine [
	"Without a library of my own I work inside the user's code, where failing halfway could do harm. So I do not begin unless Pharo has all that I name. The others fail in one request."

	(isExamined or: [ library notNil ]) ifTrue: [ ^ self ].
	([ StliveHost current namesLackedBy: self ] on: Error do: [ #(  ) ])
		ifNotEmpty: [ :names | self fault: 'this Pharo lacks ' , (', ' join: names) ].
	isExamined := true
]

{ #category : 'accessing' }
StliveFeature >> fault: aString [
	"What this image has found out. The first one stays."

	fault ifNil: [ fault := aString ]
]

{ #category : 'testing' }
StliveFeature >> hasClassNamed: aClassName in: aPackageName [

	^ (members includes: aClassName asString) or: [ members includes: aPackageName asString ]
]

{ #category : 'testing' }
StliveFeature >> hasLibrary [

	^ library isNil or: [ Smalltalk globals includesKey: library asSymbol ]
]

{ #category : 'accessing' }
StliveFeature >> name [

	^ name
]

{ #category : 'accessing' }
StliveFeature >> reason [
	"Why I am off, or nil."

	self examine.
	^ fault ifNil: [ verdict ]
]

{ #category : 'accessing' }
StliveFeature >> refusal [
	"For the user, or nil while I am on."

	^ self reason ifNotNil: [ :reason |
		  'The feature ' , name , ' is off, because ' , reason , '. `stlive doctor --report` tries it again, and writes a bug report.' ]
]

{ #category : 'testing' }
StliveFeature >> require [

	self refusal ifNotNil: [ :text | StliveError code: 'feature_off' message: text details: { 'feature' -> name } ]
]

{ #category : 'initialization' }
StliveFeature >> setName: aString members: someNames library: aNameOrNil [

	name := aString.
	members := someNames.
	library := aNameOrNil.
	isExamined := false
]

{ #category : 'accessing' }
StliveFeature >> verdict: aStringOrNil [
	"What `stlive doctor` has found out, in another image."

	verdict := aStringOrNil
]
