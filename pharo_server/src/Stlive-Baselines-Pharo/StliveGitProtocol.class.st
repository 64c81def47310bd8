"
I make Iceberg clone as the launcher asks, over HTTPS or SSH. Its own default is SSH, which needs a key even for a public repository. A choice made in the image stands until the launcher asks for something new, and an attached image keeps its own.

The store has Iceberg's original setting, for uninstalling, and the one that was last asked for.
"
Class {
	#name : 'StliveGitProtocol',
	#superclass : 'StliveService',
	#category : 'Stlive-Baselines-Pharo',
	#package : 'Stlive-Baselines-Pharo'
}

{ #category : 'initialization' }
StliveGitProtocol >> start [
	"Only an image with Iceberg implements its messages, so they are performed."

	| wanted iceberg known |
	wanted := ((server settingAt: 'git_protocol') ifNil: [ ^ self ]) = 'ssh' ifTrue: [ #scpUrl ] ifFalse: [ #httpsUrl ].
	iceberg := Smalltalk globals at: #Iceberg ifAbsent: [ ^ self ].
	known := StliveStore at: 'git protocol' ifAbsentPut: [ { iceberg perform: #remoteTypeSelector. nil } ].
	known last = wanted ifTrue: [ ^ self ].
	iceberg perform: #remoteTypeSelector: with: wanted.
	known at: 2 put: wanted
]
