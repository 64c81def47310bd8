"
I find the methods that have a pragma.
"
Class {
	#name : 'StliveFindPragmasCommand',
	#superclass : 'StliveBrowseCommand',
	#category : 'Stlive-Browse',
	#package : 'Stlive-Browse'
}

{ #category : 'accessing' }
StliveFindPragmasCommand class >> op [

	^ 'browse.pragmas'
]

{ #category : 'executing' }
StliveFindPragmasCommand >> execute [

	| selector |
	selector := (self at: 'selector') asSymbol.
	^ self pageOfMethods: (self methodsIn: self allBehaviors where: [ :each | each hasPragmaNamed: selector ])
]
