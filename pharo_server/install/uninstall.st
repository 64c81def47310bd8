"Takes the server, its state and its settings out of a Pharo image."

| remove |
remove := [
	| globals |
	globals := Smalltalk globals.
	globals at: #StliveServer ifPresent: [ :server | server stop ].
	globals keys do: [ :name |
		((name beginsWith: 'Stlive') and: [ SessionManager default hasRegistered: name ])
			ifTrue: [ SessionManager default unregisterClassNamed: name ] ].
	globals at: #StliveData ifPresent: [ :data |
		data at: 'deprecation settings' ifPresent: [ :old |
			Deprecation activateTransformations: old first; showWarning: old second; raiseWarning: old third.
			(Smalltalk respondsTo: #logFileName:) ifTrue: [ Smalltalk logFileName: nil ] ].
		data at: 'git protocol' ifPresent: [ :protocols |
			globals at: #Iceberg ifPresent: [ :iceberg | iceberg remoteTypeSelector: protocols first ] ] ].
	"A process that a run forked goes on, but no longer as part of that run."
	#( #StliveCurrentRun #StliveRole ) do: [ :name |
		globals at: name ifPresent: [ :variable |
			Process allSubInstancesDo: [ :each | each resetPSValueAt: variable soleInstance index ] ] ].
	(globals organization packages select: [ :each | (each name beginsWith: 'Stlive-') or: [ each name = 'BaselineOfStlive' ] ])
		do: [ :each | each removeFromSystem ].
	Process updateInheritableKeys.
	#( #StliveData #StliveDigest ) do: [ :name | globals removeKey: name ifAbsent: [  ] ].
	Smalltalk cleanOutUndeclared ].
Smalltalk globals at: #EpMonitor ifPresent: [ :monitor | monitor disableDuring: remove ] ifAbsent: remove
