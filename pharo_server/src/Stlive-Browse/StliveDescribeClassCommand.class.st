"
I describe a class or trait: its shape, its relatives and its own methods.
"
Class {
	#name : 'StliveDescribeClassCommand',
	#superclass : 'StliveBrowseCommand',
	#category : 'Stlive-Browse',
	#package : 'Stlive-Browse'
}

{ #category : 'accessing' }
StliveDescribeClassCommand class >> op [

	^ 'browse.class'
]

{ #category : 'executing' }
StliveDescribeClassCommand >> execute [

	| class json |
	class := self classNamed: (self at: 'class_name').
	json := Dictionary new.
	^ json
		  at: 'name' put: class name asString;
		  at: 'is_trait' put: class isTrait;
		  at: 'package' put: (self packageNameOfClass: class);
		  at: 'origin' put: (self originOfPackage: (self packageNameOfClass: class));
		  at: 'comment' put: (class hasComment ifTrue: [ class comment asString ] ifFalse: [ '' ]);
		  at: 'superclasses' put: (self namesOf: (class isTrait ifTrue: [ #(  ) ] ifFalse: [ class allSuperclasses ]));
		  at: 'subclasses' put: ((self namesOf: (class subclasses reject: [ :each | each isClassSide ])) reject: [ :each | each beginsWith: 'Stlive' ]) sorted;
		  at: 'traits' put: (self namesOf: class traits);
		  at: 'slots' put: (self strings: class instVarNames);
		  at: 'class_slots' put: (self strings: class classSide instVarNames);
		  at: 'class_variables' put: (self strings: class classVarNames) sorted;
		  at: 'methods' put: (self methodsOf: class) , (self methodsOf: class classSide);
		  yourself
]

{ #category : 'private' }
StliveDescribeClassCommand >> methodsOf: aBehavior [

	^ (aBehavior localMethods asArray sorted: [ :a :b | a selector <= b selector ]) collect: [ :each | self describeMethod: each withSource: false ]
]

{ #category : 'private' }
StliveDescribeClassCommand >> namesOf: someClasses [

	^ someClasses asArray collect: [ :each | each name asString ]
]

{ #category : 'private' }
StliveDescribeClassCommand >> strings: someSymbols [

	^ someSymbols asArray collect: [ :each | each asString ]
]
