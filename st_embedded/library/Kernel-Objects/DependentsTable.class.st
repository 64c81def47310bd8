"
Who depends on which object, for `changed` and `update:`. An entry keeps both alive until `removeDependent:` or `release`.
"
Class {
	#name : 'DependentsTable',
	#superclass : 'Object',
	#classVars : [
		'Table'
	],
	#category : 'Kernel-Objects',
	#package : 'Kernel-Objects'
}

{ #category : 'accessing' }
DependentsTable class >> at: anObject [

	^ Table ifNil: [ #(  ) ] ifNotNil: [ Table at: anObject ifAbsent: [ #(  ) ] ]
]

{ #category : 'accessing' }
DependentsTable class >> at: anObject put: anArray [

	Table ifNil: [ Table := IdentityDictionary new ].
	anArray ifEmpty: [ Table removeKey: anObject ifAbsent: [  ] ] ifNotEmpty: [ Table at: anObject put: anArray ]
]
