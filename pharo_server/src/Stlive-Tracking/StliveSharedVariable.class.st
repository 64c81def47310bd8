"
I am a place where a value outlives a test: a class variable, a class-side slot, the application's globals together, or a file. I know two digests of my value: the settled one, from the last boundary between suites, and the recent one, from the end of the last test.
"
Class {
	#name : 'StliveSharedVariable',
	#superclass : 'Object',
	#instVars : [
		'key',
		'name',
		'token',
		'reader',
		'kinds',
		'settled',
		'recent',
		'heldClasses',
		'heldMethods'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveSharedVariable class >> key: aString name: aName token: anInteger kinds: anIdentityDictionary reader: aBlock [

	^ self new setKey: aString name: aName token: anInteger kinds: anIdentityDictionary reader: aBlock
]

{ #category : 'private' }
StliveSharedVariable >> digestWith: aDigest limit: aCount [

	^ aDigest of: reader value limit: aCount
]

{ #category : 'looking' }
StliveSharedVariable >> glance [
	"Answer whether my value may have changed since the last look. That is taken for granted of a large one, which would take too long after each test."

	| before |
	before := recent ifNil: [ ^ true ].
	recent := self digestWith: (StliveStateDigest withKinds: kinds) limit: self smallLimit.
	^ recent ~= before
]

{ #category : 'accessing' }
StliveSharedVariable >> heldClasses [

	^ heldClasses
]

{ #category : 'accessing' }
StliveSharedVariable >> heldMethods [

	^ heldMethods
]

{ #category : 'testing' }
StliveSharedVariable >> isFile [

	^ key beginsWith: 'file '
]

{ #category : 'testing' }
StliveSharedVariable >> isLibrarys [

	^ false
]

{ #category : 'testing' }
StliveSharedVariable >> isNew [
	"Until I have first settled."

	^ heldClasses isNil
]

{ #category : 'looking' }
StliveSharedVariable >> isSmall [

	^ recent notNil
]

{ #category : 'accessing' }
StliveSharedVariable >> key [

	^ key
]

{ #category : 'accessing' }
StliveSharedVariable >> name [

	^ name
]

{ #category : 'initialization' }
StliveSharedVariable >> setKey: aString name: aName token: anInteger kinds: anIdentityDictionary reader: aBlock [

	key := aString.
	name := aName asString.
	token := anInteger.
	kinds := anIdentityDictionary.
	reader := aBlock.
	heldMethods := #(  )
]

{ #category : 'looking' }
StliveSharedVariable >> settle [
	"Answer whether my value may have changed since the last time."

	| digest before |
	digest := StliveStateDigest withKinds: kinds.
	before := settled.
	settled := self digestWith: digest limit: 200000.
	recent := digest size <= self smallLimit ifTrue: [ settled ].
	heldClasses := digest classes.
	heldMethods := digest methods.
	^ settled isNil or: [ settled ~= before ]
]

{ #category : 'accessing' }
StliveSharedVariable >> settled [
	"nil for a value that is too large to tell."

	^ settled
]

{ #category : 'accessing' }
StliveSharedVariable >> smallLimit [

	^ 400
]

{ #category : 'accessing' }
StliveSharedVariable >> token [

	^ token
]
