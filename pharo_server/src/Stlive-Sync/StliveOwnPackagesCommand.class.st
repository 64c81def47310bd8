"
I answer the names of the packages that are not the library's.
"
Class {
	#name : 'StliveOwnPackagesCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveOwnPackagesCommand class >> op [

	^ 'sync.packages'
]

{ #category : 'executing' }
StliveOwnPackagesCommand >> execute [

	^ (StliveCompiler current packageNames asArray select: [ :each | StliveOrigins current isApplicationPackage: each ]) collect: [ :each | each asString ]
]
