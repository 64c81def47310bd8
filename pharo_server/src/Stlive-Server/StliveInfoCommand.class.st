"
I say which runtime this is.
"
Class {
	#name : 'StliveInfoCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}

{ #category : 'accessing' }
StliveInfoCommand class >> op [

	^ 'info'
]

{ #category : 'executing' }
StliveInfoCommand >> execute [

	^ {
		  'runtime' -> StliveHost current runtimeName.
		  'version' -> StliveHost current version.
		  'epoch' -> self server epoch.
		  'clients' -> self server connections size } asDictionary
]
