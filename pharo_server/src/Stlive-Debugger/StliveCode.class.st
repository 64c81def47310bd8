"
I name a method or script for clients, with the source that it was compiled from, so that they can find it in a file. A trait's method goes by the trait.
"
Class {
	#name : 'StliveCode',
	#superclass : 'Object',
	#category : 'Stlive-Debugger',
	#package : 'Stlive-Debugger'
}

{ #category : 'describing' }
StliveCode class >> jsonFor: aMethod [

	| platform json home |
	platform := StliveServer current platform.
	json := Dictionary new.
	json at: 'source' put: aMethod sourceCode.
	aMethod isDoIt ifTrue: [ ^ json at: 'script' put: ((platform labelOfScript: aMethod) ifNil: [ '' ]); yourself ].
	home := aMethod origin.
	^ json
		  at: 'class_name' put: home instanceSide name asString;
		  at: 'class_side' put: home isClassSide;
		  at: 'selector' put: aMethod selector asString;
		  at: 'package' put: ((platform packageNameOf: aMethod) ifNotNil: [ :name | name asString ]);
		  yourself
]
