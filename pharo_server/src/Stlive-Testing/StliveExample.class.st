"
I am a leading comment of a method that holds >>>, such as ""3 + 4 >>> 7"", as a test. As in Pharo, the comment is a script with the method's class as self, and ends in its one send of >>>. The two sides have to be equal.
"
Class {
	#name : 'StliveExample',
	#superclass : 'StliveTest',
	#instVars : [
		'method',
		'comment'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveExample class >> allOf: aMethod in: aSuite [

	| comments |
	(aMethod sourceCode includesSubstring: '>>>') ifFalse: [ ^ #(  ) ].
	comments := (StliveLeadingComments of: aMethod) select: [ :each | (aMethod sourceCode copyFrom: each first to: each last) includesSubstring: '>>>' ].
	^ (1 to: comments size) collect: [ :index |
		  (self in: aSuite selector: aMethod selector testCase: (StliveExampleCase of: aMethod comment: (comments at: index)))
			  setMethod: aMethod comment: (comments at: index);
			  case: 'example ' , index printString;
			  yourself ]
]

{ #category : 'converting' }
StliveExample >> asJson [

	^ super asJson
		  at: 'package' put: ((StliveCompiler current packageNameOf: method) ifNil: [ suite packageName ]) asString;
		  at: 'example' put: { 'source' -> method sourceCode. 'position' -> comment first } asDictionary;
		  yourself
]

{ #category : 'testing' }
StliveExample >> hasPlainJson [

	^ false
]

{ #category : 'testing' }
StliveExample >> isRunIn: aMethod [

	^ aMethod == testCase script
]

{ #category : 'accessing' }
StliveExample >> method [

	^ method
]

{ #category : 'private' }
StliveExample >> setMethod: aMethod comment: aRange [

	method := aMethod.
	comment := aRange
]
