"
I name an example's script for clients as a part of the method whose comment it is, and convert its positions to the method's.
"
Class {
	#name : 'StliveExampleCode',
	#superclass : 'StliveCode',
	#instVars : [
		'comment',
		'text',
		'arrow'
	],
	#category : 'Stlive-Testing',
	#package : 'Stlive-Testing'
}

{ #category : 'instance creation' }
StliveExampleCode class >> on: aMethod comment: aRange [

	^ (self new setMethod: aMethod) setComment: aRange
]

{ #category : 'accessing' }
StliveExampleCode >> adopt: aScript [

	StliveCompiler current label: aScript with: ''.
	aScript propertyAt: #stliveCode put: self.
	^ aScript
]

{ #category : 'converting' }
StliveExampleCode >> asWritten: aCompiledRange [
	"The check shows as the arrow."

	| range |
	arrow ifNil: [ ^ comment ].
	range := aCompiledRange first > arrow last ifTrue: [ arrow ] ifFalse: [ aCompiledRange ].
	^ (self positionOf: range first) to: (self positionOf: (range last min: arrow last))
]

{ #category : 'accessing' }
StliveExampleCode >> checkAt: aRange [

	arrow := aRange
]

{ #category : 'accessing' }
StliveExampleCode >> checkedText [
	"Up to the end of the arrow's argument, it has the positions of my text."

	^ (text first: arrow first - 1) , '-> ' , (text copyFrom: arrow first + 3 to: arrow last) , ' in: stliveCheck' , (text allButFirst: arrow last)
]

{ #category : 'private' }
StliveExampleCode >> positionOf: anIndexInText [

	^ comment first + anIndexInText + ((text first: anIndexInText - 1) occurrencesOf: $")
]

{ #category : 'initialization' }
StliveExampleCode >> setComment: aRange [

	comment := aRange.
	text := (method sourceCode copyFrom: aRange first + 1 to: aRange last - 1) copyReplaceAll: '""' with: '"'
]

{ #category : 'accessing' }
StliveExampleCode >> text [

	^ text
]
