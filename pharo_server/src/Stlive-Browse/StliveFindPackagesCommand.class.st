"
I find packages by a part of their name.
"
Class {
	#name : 'StliveFindPackagesCommand',
	#superclass : 'StliveBrowseCommand',
	#category : 'Stlive-Browse',
	#package : 'Stlive-Browse'
}

{ #category : 'accessing' }
StliveFindPackagesCommand class >> op [

	^ 'browse.packages'
]

{ #category : 'executing' }
StliveFindPackagesCommand >> execute [

	| entries |
	entries := OrderedCollection new.
	Smalltalk globals organization packages do: [ :package |
		| name |
		name := package name asString.
		((name beginsWith: 'Stlive-') or: [ package isEmpty ]) ifFalse: [
			(self rankOf: name) ifNotNil: [ :rank | entries add: { package. self originOfPackage: name. rank printString , name } ] ] ].
	^ self page: entries collect: [ :package |
		  { 'name' -> package name asString.
		  'classes' -> package definedClasses size.
		  'extensions' -> package extensionMethods size } asDictionary ]
]
