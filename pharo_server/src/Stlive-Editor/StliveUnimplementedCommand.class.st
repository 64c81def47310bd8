"
I answer those of some selectors that no class or trait implements.
"
Class {
	#name : 'StliveUnimplementedCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Editor',
	#package : 'Stlive-Editor'
}

{ #category : 'accessing' }
StliveUnimplementedCommand class >> op [

	^ 'unimplemented'
]

{ #category : 'executing' }
StliveUnimplementedCommand >> execute [

	| classes |
	classes := Smalltalk globals allClassesAndTraits reject: [ :each | each name beginsWith: 'Stlive' ].
	^ (self at: 'selectors') asArray reject: [ :name |
		  | selector |
		  selector := name asSymbol.
		  classes anySatisfy: [ :each | (each includesSelector: selector) or: [ each classSide includesSelector: selector ] ] ]
]
