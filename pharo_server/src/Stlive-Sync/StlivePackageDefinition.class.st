"
I am a package, apart from what it holds.
"
Class {
	#name : 'StlivePackageDefinition',
	#superclass : 'StliveDefinition',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'changing' }
StlivePackageDefinition >> install: aText [
	"A name that changes only in case counts as taken, hence the detour."

	| twin |
	twin := self packageOfAnyCase.
	(twin notNil and: [ self package isNil and: [ (StliveLedger current at: '(' , twin name , ')') notNil ] ])
		ifTrue: [ twin renameTo: self packageName , '-Renamed'; renameTo: self packageName ]
		ifFalse: [ Smalltalk globals organization ensurePackage: self packageName ]
]

{ #category : 'accessing' }
StlivePackageDefinition >> package [

	^ self packageOfAnyCase ifNotNil: [ :package | package name asString = self packageName ifTrue: [ package ] ]
]

{ #category : 'accessing' }
StlivePackageDefinition >> packageName [

	^ key copyFrom: 2 to: key size - 1
]

{ #category : 'private' }
StlivePackageDefinition >> packageOfAnyCase [
	"Pharo finds a package whatever the case of its name."

	^ Smalltalk globals organization packageNamed: self packageName ifAbsent: [ nil ]
]

{ #category : 'changing' }
StlivePackageDefinition >> remove [
	"Whatever is still in it was kept for a reason."

	self package ifNotNil: [ :package |
		package definedClasses isEmpty & package extensionMethods isEmpty ifTrue: [ package removeFromSystem ] ]
]

{ #category : 'accessing' }
StlivePackageDefinition >> text [

	^ self package ifNotNil: [ self packageName ]
]
