"
I am at the start of Iceberg's methods that overwrite the working copy.
"
Class {
	#name : 'StliveIcebergHook',
	#superclass : 'StliveHook',
	#instVars : [
		'guard'
	],
	#category : 'Stlive-Iceberg-Pharo',
	#package : 'Stlive-Iceberg-Pharo'
}

{ #category : 'instance creation' }
StliveIcebergHook class >> for: aGuard [

	^ self new setGuard: aGuard
]

{ #category : 'hooks' }
StliveIcebergHook >> hitIn: aContext [

	guard hitIn: aContext
]

{ #category : 'initialization' }
StliveIcebergHook >> setGuard: aGuard [

	guard := aGuard
]
