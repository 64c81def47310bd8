"
I give a class the state that a fresh load would: its variables become nil, and its class-side initialize runs. I answer the names of the variables that had values.
"
Class {
	#name : 'StliveRenewStateCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-State',
	#package : 'Stlive-State'
}

{ #category : 'accessing' }
StliveRenewStateCommand class >> op [

	^ 'state.renew'
]

{ #category : 'executing' }
StliveRenewStateCommand >> executeAlone [

	| class state variables initializer |
	class := (StliveDefinition classNamed: (self at: 'class_name')) ifNil: [
		         StliveError code: 'not_found' message: 'The image has no class ' , (self at: 'class_name') , '. Check the name.' ].
	(StliveOrigins current isApplicationPackage: class package name) ifFalse: [
		StliveError code: 'unsupported' message: class name , ' belongs to the library, which may not survive that. `stlive image reset` renews everything.' ].
	state := StliveClassState current.
	((StliveStateFlow on: state) feedersOf: class) do: [ :each | state undoneInitializers at: each name asString put: class name asString ].
	variables := state filledVariables select: [ :each | each owner == class ].
	initializer := StliveDefinition keyed: class name , ' class>>#initialize'.
	self journal settingUpDo: [
		variables do: [ :each | each clear ].
		state look.
		(initializer method notNil and: [ initializer isInitializer ]) ifTrue: [ StliveInitializers new add: initializer; runAfterLoad: false ] ].
	self ledger advance.
	^ variables collect: [ :each | each name asString ]
]
