"
I tell the user's code (application) from the library's (framework) and from the server's own. Framework is the base, which the image held when the server first came, and the dependencies that were loaded since, unless the project claims the package.
"
Class {
	#name : 'StliveOrigins',
	#superclass : 'StliveService',
	#instVars : [
		'framework',
		'base',
		'applicationNames'
	],
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'enumerating' }
StliveOrigins >> applicationClassesDo: aBlock [

	self applicationPackagesDo: [ :package | StliveCompiler current classesOf: package do: aBlock ]
]

{ #category : 'enumerating' }
StliveOrigins >> applicationMethodsDo: aBlock [
	"Without the copies that classes have of their traits' methods."

	self applicationPackagesDo: [ :package | package extensionMethods do: aBlock ].
	self applicationClassesDo: [ :class | class localMethods do: aBlock. class class localMethods do: aBlock ]
]

{ #category : 'enumerating' }
StliveOrigins >> applicationPackagesDo: aBlock [
	"A run of tests asks several times, and most packages are the library's."

	| all known |
	all := StliveCompiler current packageNames asArray.
	known := applicationNames.
	(known notNil and: [ known key = all ]) ifFalse: [ known := applicationNames := all -> (all select: [ :each | self isApplicationPackage: each ]) ].
	known value do: [ :name | aBlock value: (Smalltalk globals organization packageNamed: name) ]
]

{ #category : 'accessing' }
StliveOrigins >> beApplication: somePackageNames [

	somePackageNames do: [ :each | framework remove: each asString ifAbsent: [  ] ].
	applicationNames := nil
]

{ #category : 'accessing' }
StliveOrigins >> beFramework: somePackageNames [

	somePackageNames do: [ :each | framework add: each asString ].
	applicationNames := nil
]

{ #category : 'failures' }
StliveOrigins >> culpritOf: anError [
	"The name of the user's method in which the server's call into the library has failed, or nil."

	| context |
	context := anError signalerContext.
	[ context isNil or: [ self isServer: context compiledCode method ] ] whileFalse: [
		| method isUsers |
		method := context compiledCode method.
		isUsers := self isApplication: method.
		server servicesDo: [ :each | isUsers := isUsers or: [ each knowsAsEdited: method ] ].
		isUsers ifTrue: [ ^ method methodClass name , '>>#' , method selector ].
		context := context sender ].
	^ nil
]

{ #category : 'enumerating' }
StliveOrigins >> dependencyPackagesDo: aBlock [

	StliveCompiler current packageNames do: [ :name |
		(self isDependencyPackage: name) ifTrue: [ aBlock value: (Smalltalk globals organization packageNamed: name) ] ]
]

{ #category : 'testing' }
StliveOrigins >> isApplication: aMethod [

	(StliveCompiler current labelOfScript: aMethod) ifNotNil: [ ^ true ].
	(self isServer: aMethod) ifTrue: [ ^ false ].
	^ (StliveCompiler current packageNameOf: aMethod) ifNil: [ true ] ifNotNil: [ :name | self isApplicationPackage: name ]
]

{ #category : 'testing' }
StliveOrigins >> isApplicationPackage: aName [

	^ (framework includes: aName asString) not and: [ (aName beginsWith: 'Stlive-') not ]
]

{ #category : 'testing' }
StliveOrigins >> isBase: aMethod [

	| name |
	(StliveCompiler current labelOfScript: aMethod) ifNotNil: [ ^ false ].
	name := (StliveCompiler current packageNameOf: aMethod) ifNil: [ ^ false ].
	^ (base includes: name asString) and: [ framework includes: name asString ]
]

{ #category : 'testing' }
StliveOrigins >> isDependencyPackage: aName [

	^ (framework includes: aName asString) and: [ (base includes: aName asString) not and: [ (aName beginsWith: 'Stlive-') not ] ]
]

{ #category : 'testing' }
StliveOrigins >> isHidden: aContext [
	"Server code, and the #ensure: or #on:do: that it wraps around user code."

	(StliveCompiler current isWrapper: aContext compiledCode) ifTrue: [ ^ true ].
	^ (self isServer: aContext compiledCode method) or: [
		  ((StliveExecution current classOf: aContext receiver) includesBehavior: BlockClosure) and: [
			  self isServer: aContext receiver compiledBlock method ] ]
]

{ #category : 'testing' }
StliveOrigins >> isServer: aMethod [

	^ aMethod methodClass name beginsWith: 'Stlive'
]

{ #category : 'enumerating' }
StliveOrigins >> projectClassesDo: aBlock [
	"The application's, and those of its dependencies."

	self applicationClassesDo: aBlock.
	self dependencyPackagesDo: [ :package | package definedClasses do: aBlock ]
]

{ #category : 'failures' }
StliveOrigins >> reasonFor: anError [

	| text |
	text := anError messageText ifNil: [ anError class name ].
	^ (self culpritOf: anError) ifNil: [ text ] ifNotNil: [ :name | text , ', in your method ' , name , ', which the server calls' ]
]

{ #category : 'lifecycle' }
StliveOrigins >> start [

	framework := StliveStore at: 'framework packages' ifAbsentPut: [
		             (StliveCompiler current packageNames collect: [ :each | each asString ]) asSet ].
	base := StliveStore at: 'base packages' ifAbsentPut: [ framework copy ]
]
