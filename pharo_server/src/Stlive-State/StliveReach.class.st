"
I am the application's code that some methods may run, as far as their literals tell.
A method is reached if its selector is sent and its class is in use. A class is in use if reached code names it or one of its subclasses, or if it belongs to the library. Code that asks for subclasses uses those too.
"
Class {
	#name : 'StliveReach',
	#superclass : 'Object',
	#instVars : [
		'index',
		'methods',
		'selectors',
		'classes',
		'pending',
		'asksForPragmas'
	],
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'instance creation' }
StliveReach class >> from: someMethods in: aClass index: anIndex [

	^ self new from: someMethods in: aClass index: anIndex
]

{ #category : 'private' }
StliveReach >> add: aMethod [

	| facts |
	(methods includes: aMethod) ifTrue: [ ^ self ].
	methods add: aMethod.
	facts := index factsOf: aMethod.
	facts messages do: [ :each | self send: each ].
	facts symbols do: [ :each | self send: each ].
	facts variables do: [ :each |
		((StliveExecution current classOf: each value) includesBehavior: Class) ifTrue: [ self use: each value ] ]
]

{ #category : 'testing' }
StliveReach >> asksForPragmas [

	^ asksForPragmas ifNil: [
		  asksForPragmas := (classes anySatisfy: [ :each | each name beginsWith: 'Pragma' ]) or: [
			                    selectors anySatisfy: [ :each | each asLowercase includesSubstring: 'pragma' ] ] ]
]

{ #category : 'testing' }
StliveReach >> asksForSubclasses [

	^ selectors anySatisfy: [ :each | each asLowercase includesSubstring: 'subclasses' ]
]

{ #category : 'initialization' }
StliveReach >> from: someMethods in: aClass index: anIndex [

	| count |
	index := anIndex.
	methods := IdentitySet new.
	selectors := IdentitySet new.
	classes := IdentitySet new.
	pending := OrderedCollection new.
	self use: aClass.
	someMethods do: [ :each | self use: each methodClass instanceSide; add: each ].
	[
	count := methods size + classes size.
	self asksForSubclasses ifTrue: [
		classes asArray do: [ :class | (self isApplication: class) ifTrue: [ class subclasses do: [ :each | self use: each ] ] ] ].
	pending asArray do: [ :each | (self runs: each selector in: each methodClass) ifTrue: [ self add: each ] ].
	pending := pending reject: [ :each | methods includes: each ].
	count < (methods size + classes size) ] whileTrue
]

{ #category : 'private' }
StliveReach >> isApplication: aClass [

	^ StliveOrigins current isApplicationPackage: aClass package name
]

{ #category : 'accessing' }
StliveReach >> methods [

	^ methods
]

{ #category : 'testing' }
StliveReach >> runs: aSelector in: aBehavior [
	"Whether or not there is such a method now."

	| class |
	(selectors includes: aSelector) ifFalse: [ ^ false ].
	"Making an instance runs no class-side initialize."
	(aSelector == #initialize and: [ aBehavior isClassSide ]) ifTrue: [ ^ false ].
	class := aBehavior instanceSide.
	(class isKindOf: Trait) ifTrue: [ ^ class traitUsers anySatisfy: [ :each | self runs: aSelector in: each ] ].
	^ (self uses: class) or: [ (self isApplication: class) not ]
]

{ #category : 'private' }
StliveReach >> send: aSelector [

	(selectors includes: aSelector) ifTrue: [ ^ self ].
	selectors add: aSelector.
	pending addAll: (index implementorsOf: aSelector).
	"The library sends these on."
	(#( #new #new: #current #default #uniqueInstance ) includes: aSelector) ifTrue: [ self send: #initialize ].
	(#( #printString #asString #displayString #print: ) includes: aSelector) ifTrue: [ self send: #printOn: ].
	aSelector == #copy ifTrue: [ self send: #postCopy ]
]

{ #category : 'private' }
StliveReach >> use: aClass [

	(classes includes: aClass) ifFalse: [ classes addAll: aClass withAllSuperclasses ]
]

{ #category : 'testing' }
StliveReach >> uses: aClass [

	^ classes includes: aClass
]
