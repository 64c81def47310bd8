"
I gather what one test depends on, or one part of its suite's work. Each such thing is a token of StliveTraces, with one of these names:

	Cart>>#total          it entered the method
	variable ...          it could reach that StliveSharedVariable
	class Cart            it got hold of the class without naming it
	code Cart             it looked at the class's methods, comment or variables
	subclasses Cart       it asked for them
	globals               it looked up a global, a package or a pragma by name
	not understood        it sent a message that was not understood
	anything              it looked at more than could be noted
"
Class {
	#name : 'StliveTrace',
	#superclass : 'Object',
	#instVars : [
		'tracking',
		'tokens',
		'variables',
		'paths'
	],
	#category : 'Stlive-Tracking',
	#package : 'Stlive-Tracking'
}

{ #category : 'instance creation' }
StliveTrace class >> for: aTracking [

	^ self new setTracking: aTracking
]

{ #category : 'adding' }
StliveTrace >> add: aToken [

	tokens addLast: aToken
]

{ #category : 'adding' }
StliveTrace >> addNamed: aString [

	tokens addLast: (tracking traces tokenNamed: aString)
]

{ #category : 'adding' }
StliveTrace >> note: anObject as: aKind [
	"The latest look at a file is noted first."

	aKind == #code ifTrue: [ ^ self noteCodeOf: anObject instanceSide ].
	aKind == #subclasses ifTrue: [ ^ self noteSubclassesOf: anObject instanceSide ].
	paths ifNil: [ paths := Dictionary new ].
	(aKind == #probe and: [ paths includesKey: anObject ]) ifFalse: [ paths at: anObject put: aKind ]
]

{ #category : 'adding' }
StliveTrace >> noteCodeOf: aClass [

	self add: (tracking traces codeTokenOf: aClass).
	(tracking state variablesOf: aClass) do: [ :each | self touch: each ]
]

{ #category : 'adding' }
StliveTrace >> noteGlobals [

	self addNamed: 'globals'.
	self touch: tracking state globals
]

{ #category : 'adding' }
StliveTrace >> noteSubclassesOf: aClass [

	(tracking code includesClass: aClass) ifFalse: [ ^ self noteGlobals ].
	aClass withAllSubclasses do: [ :each | self addNamed: 'subclasses ' , each name; addNamed: 'class ' , each name ]
]

{ #category : 'initialization' }
StliveTrace >> setTracking: aTracking [

	tracking := aTracking.
	tokens := OrderedCollection new
]

{ #category : 'adding' }
StliveTrace >> settleFiles [
	"A file that the test wrote before it read it is no input, unless some test is known to depend on it."

	paths ifNil: [ ^ self ].
	paths keysAndValuesDo: [ :path :kind |
		kind == #write
			ifTrue: [ (tracking state knownFilesAt: path) do: [ :each | self touch: each ] ]
			ifFalse: [ (tracking state inputAt: path isRead: kind == #read) ifNotNil: [ :file | self touch: file ] ] ].
	paths := nil
]

{ #category : 'accessing' }
StliveTrace >> tokens [

	^ tokens asArray
]

{ #category : 'adding' }
StliveTrace >> touch: aVariable [
	"A block that it holds may run without its method being entered."

	variables ifNil: [ variables := IdentitySet new ].
	(variables includes: aVariable) ifTrue: [ ^ self ].
	variables add: aVariable.
	tokens addLast: aVariable token.
	aVariable heldMethods do: [ :each | (tracking code markOf: each) ifNotNil: [ :mark | mark addTo: self ] ]
]

{ #category : 'accessing' }
StliveTrace >> variables [

	^ variables ifNil: [ #(  ) ]
]
