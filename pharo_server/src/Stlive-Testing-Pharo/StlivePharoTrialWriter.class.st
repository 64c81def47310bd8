"
I write a list of StliveTrials as JSON. STON takes longer over a result than SUnit over a trivial test, so I write the common ones straight to its stream, and escape each name once.
"
Class {
	#name : 'StlivePharoTrialWriter',
	#superclass : 'Object',
	#instVars : [
		'trials',
		'writer',
		'stream',
		'escaped'
	],
	#category : 'Stlive-Testing-Pharo',
	#package : 'Stlive-Testing-Pharo'
}

{ #category : 'instance creation' }
StlivePharoTrialWriter class >> for: anArray [

	^ self new setTrials: anArray
]

{ #category : 'private' }
StlivePharoTrialWriter >> escaped: aString [
	"Without its quotes."

	^ escaped at: aString ifAbsentPut: [ (StliveHost current encode: aString asString) allButFirst allButLast ]
]

{ #category : 'private' }
StlivePharoTrialWriter >> setTrials: anArray [

	trials := anArray.
	escaped := IdentityDictionary new
]

{ #category : 'writing' }
StlivePharoTrialWriter >> stonOn: aWriter [

	writer := aWriter.
	stream := aWriter instVarNamed: #writeStream.
	stream nextPut: $[.
	trials do: [ :each | each writeWith: self ] separatedBy: [ stream nextPut: $, ].
	stream nextPut: $]
]

{ #category : 'writing' }
StlivePharoTrialWriter >> write: aDictionary [

	writer nextPut: aDictionary
]

{ #category : 'writing' }
StlivePharoTrialWriter >> writeTest: aTest outcome: aString milliseconds: aCount [

	| class selector case |
	class := self escaped: aTest suite name.
	selector := self escaped: aTest selector.
	case := aTest case ifNotNil: [ :name | self escaped: name ].
	stream nextPutAll: '{"test":{"id":"'; nextPutAll: class; nextPutAll: '>>#'; nextPutAll: selector.
	case ifNotNil: [ stream nextPut: $[; nextPutAll: case; nextPutAll: ']","case":"'; nextPutAll: case ].
	stream
		nextPutAll: '","class_name":"'; nextPutAll: class;
		nextPutAll: '","selector":"'; nextPutAll: selector;
		nextPutAll: '","package":"'; nextPutAll: (self escaped: aTest suite packageName);
		nextPutAll: '","defined_in":"'; nextPutAll: (self escaped: aTest definerName);
		nextPutAll: '"},"outcome":"'; nextPutAll: aString;
		nextPutAll: '","output":"","ms":'; print: aCount;
		nextPut: $}
]
