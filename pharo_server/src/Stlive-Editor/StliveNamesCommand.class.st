"
I answer the image's names, all of them or those that changed since an earlier answer.
"
Class {
	#name : 'StliveNamesCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Editor',
	#package : 'Stlive-Editor'
}

{ #category : 'accessing' }
StliveNamesCommand class >> op [

	^ 'names'
]

{ #category : 'executing' }
StliveNamesCommand >> execute [

	^ StliveNames current namesSince: (self optional: 'since')
]
