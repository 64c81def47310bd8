"
I forget the named playground variables, or all of them, and answer their names.
"
Class {
	#name : 'StliveClearVariablesCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Inspect',
	#package : 'Stlive-Inspect'
}

{ #category : 'accessing' }
StliveClearVariablesCommand class >> op [

	^ 'variables.clear'
]

{ #category : 'executing' }
StliveClearVariablesCommand >> execute [

	| playground names |
	playground := StliveScript playground.
	names := (self at: 'names') ifEmpty: [ playground keys ].
	names := names asSet asArray sorted.
	names do: [ :each |
		(playground includesKey: each) ifFalse: [
			StliveError code: 'not_found' message: 'There is no playground variable ' , each , '. `stlive vars list` lists them.' ] ].
	names do: [ :each | playground removeKey: each ].
	self server servicesDo: [ :each | each stateChanged ].
	^ names
]
