"
I tell whether the image's code differs from what it was at some mark, wherever the change came from. A method that was compiled again from the same source, or changed and changed back, does not differ.
From the first mark on, I keep the latest changes. Each is an Array: the name of a class, a selector or nil, and what was there before. That is a source, nil for nothing, or false for a class as it was.
"
Class {
	#name : 'StliveCodeChanges',
	#superclass : 'StliveService',
	#instVars : [
		'changes',
		'count'
	],
	#category : 'Stlive-Runs',
	#package : 'Stlive-Runs'
}

{ #category : 'private' }
StliveCodeChanges >> add: aChange [

	server critical: [
		count := count + 1.
		changes add: aChange.
		changes size > self limit ifTrue: [ changes removeFirst ] ]
]

{ #category : 'private' }
StliveCodeChanges >> announced: anAnnouncement [

	| kind |
	changes ifNil: [ ^ self ].
	kind := anAnnouncement class name.
	kind == #MethodAdded ifTrue: [ ^ self note: anAnnouncement methodAffected was: nil ].
	kind == #MethodModified ifTrue: [ ^ self note: anAnnouncement methodAffected was: anAnnouncement oldMethod ].
	kind == #MethodRemoved ifTrue: [ ^ self note: anAnnouncement methodAffected was: anAnnouncement methodAffected ].
	(#( #ClassAdded #ClassModificationApplied #ClassRemoved #ClassRenamed ) includes: kind) ifTrue: [
		self add: { self nameOf: anAnnouncement classAffected instanceSide. nil. kind == #ClassAdded ifFalse: [ false ] } ]
]

{ #category : 'private' }
StliveCodeChanges >> currentOf: aChange [

	| words class |
	words := aChange first substrings: ' '.
	class := Smalltalk globals at: words first asSymbol ifAbsent: [ ^ nil ].
	(aChange second isNil or: [ class isBehavior not ]) ifTrue: [ ^ true ].
	^ ((words size = 1 ifTrue: [ class ] ifFalse: [ class class ]) compiledMethodAt: aChange second ifAbsent: [ ^ nil ]) sourceCode
]

{ #category : 'testing' }
StliveCodeChanges >> hasChangedSince: aMark [

	^ self hasChangedSince: aMark comparing: [ :source | source ]
]

{ #category : 'private' }
StliveCodeChanges >> hasChangedSince: aMark comparing: aBlock [

	| recent seen compared |
	compared := [ :each | each isString ifTrue: [ aBlock value: each ] ifFalse: [ each ] ].
	recent := server critical: [ count - aMark <= changes size ifTrue: [ changes asArray last: count - aMark ] ].
	recent ifNil: [ ^ true ].
	seen := Set new.
	^ recent anySatisfy: [ :each |
		  (seen includes: (each first: 2)) not and: [
			  seen add: (each first: 2).
			  (compared value: (self currentOf: each)) ~= (compared value: each last) ] ]
]

{ #category : 'testing' }
StliveCodeChanges >> hasNewCodeSince: aMark [
	"Comments and layout do not count."

	^ self hasChangedSince: aMark comparing: [ :source | StliveCode bare: source ]
]

{ #category : 'accessing' }
StliveCodeChanges >> limit [

	^ 2000
]

{ #category : 'accessing' }
StliveCodeChanges >> mark [

	^ server critical: [
		  changes ifNil: [
			  changes := OrderedCollection new.
			  count := 0 ].
		  count ]
]

{ #category : 'private' }
StliveCodeChanges >> nameOf: aBehavior [

	^ aBehavior name asString withoutPrefix: 'AnObsolete'
]

{ #category : 'private' }
StliveCodeChanges >> note: aMethod was: anOldMethodOrNil [

	| before |
	before := anOldMethodOrNil ifNotNil: [ StliveRole busyDuring: [ [ anOldMethodOrNil sourceCode ] on: Error do: [ false ] ] ].
	self add: { self nameOf: aMethod methodClass. aMethod selector. before }
]

{ #category : 'lifecycle' }
StliveCodeChanges >> start [

	StliveCompiler current whenCodeChangesDo: [ :announcement | self announced: announcement ] for: self
]

{ #category : 'lifecycle' }
StliveCodeChanges >> stop [

	StliveCompiler current unsubscribe: self
]
