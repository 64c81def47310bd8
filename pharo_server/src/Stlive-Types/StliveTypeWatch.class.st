"
While I lie on the image, some methods note the classes of their values. Each runtime has one subclass.
A sighting is an Array of a place in a method and the name of a class. Places are plain data in the runtime's own terms, since finding them in the source may take as long as compiling it.
"
Class {
	#name : 'StliveTypeWatch',
	#superclass : 'StliveOverlay',
	#instVars : [
		'methods'
	],
	#category : 'Stlive-Types',
	#package : 'Stlive-Types'
}

{ #category : 'instance creation' }
StliveTypeWatch class >> forRuntime [

	^ self subclasses first new
]

{ #category : 'watching' }
StliveTypeWatch >> cleanStackFrom: aContext [
	"Its process may outlive me."
]

{ #category : 'watching' }
StliveTypeWatch >> hideRevealed [
	"Watch again the methods that I gave up because a test asked for them."

]

{ #category : 'initialization' }
StliveTypeWatch >> initialize [

	super initialize.
	methods := #(  )
]

{ #category : 'reading' }
StliveTypeWatch >> keysIn: aMethod [
	"A block that turns a place into a key of StliveSeenTypes, or into nil if it is in no source."

	^ self subclassResponsibility
]

{ #category : 'accessing' }
StliveTypeWatch >> methods: someMethods [
	"While I am lifted. They are the originals."

	methods := someMethods
]

{ #category : 'reading' }
StliveTypeWatch >> plainSlotNamesOf: aClass [
	"Those that can be read without running any code."

	^ aClass allInstVarNames
]

{ #category : 'reading' }
StliveTypeWatch >> takeSightingsDo: aBlock [
	"With each method that has run and its sightings. Those that were taken before may be left out."

	self subclassResponsibility
]
