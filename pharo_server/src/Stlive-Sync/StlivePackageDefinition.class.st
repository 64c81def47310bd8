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

	Smalltalk globals organization ensurePackage: self packageName
]

{ #category : 'accessing' }
StlivePackageDefinition >> package [

	^ Smalltalk globals organization packageNamed: self packageName ifAbsent: [ nil ]
]

{ #category : 'accessing' }
StlivePackageDefinition >> packageName [

	^ key copyFrom: 2 to: key size - 1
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
