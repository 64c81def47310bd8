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
		  'runtime' -> self platform runtimeName.
		  'version' -> self platform version.
		  'epoch' -> self server epoch.
		  'clients' -> self server connections size } asDictionary
]
