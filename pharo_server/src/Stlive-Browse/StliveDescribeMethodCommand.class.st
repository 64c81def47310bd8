"
I answer the method that a class runs for a selector, with its source. It may be inherited, or a trait's.
"
Class {
	#name : 'StliveDescribeMethodCommand',
	#superclass : 'StliveBrowseCommand',
	#category : 'Stlive-Browse',
	#package : 'Stlive-Browse'
}

{ #category : 'accessing' }
StliveDescribeMethodCommand class >> op [

	^ 'browse.method'
]

{ #category : 'executing' }
StliveDescribeMethodCommand >> execute [

	| class method |
	class := self namedBehavior.
	method := (class lookupSelector: (self at: 'selector') asSymbol) ifNil: [
		          StliveError
			          code: 'not_found'
			          message: class name , ' does not understand #' , (self at: 'selector') , '. `stlive class show ' , class instanceSide name , '` lists its methods.' ].
	^ self describeMethod: (method isFromTrait ifTrue: [ method originMethod ] ifFalse: [ method ]) withSource: true
]
