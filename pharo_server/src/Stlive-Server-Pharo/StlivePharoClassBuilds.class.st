"
I make a StlivePharoClassBuild of each change to a class, whoever asks for it. Pharo announces one only when it is over, so I am a probe at the start of the class installer's #make.
"
Class {
	#name : 'StlivePharoClassBuilds',
	#superclass : 'StliveService',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'probing' }
StlivePharoClassBuilds >> hitIn: aContext [

	| installer builder old |
	installer := aContext receiver.
	builder := installer builder.
	old := builder oldClass ifNil: [ builder name ifNotNil: [ :name | builder classNamed: name ] ].
	(old isBehavior not or: [ StlivePharoClassBuild isUnderWayBelow: aContext ]) ifTrue: [ ^ self ].
	aContext return: ((StlivePharoClassBuild of: old) run: [ installer withArgs: #(  ) executeMethod: aContext compiledCode ])
]

{ #category : 'probing' }
StlivePharoClassBuilds >> range [
	"No statement's, so it stands for the method's entry."

	^ 1 to: 1
]

{ #category : 'probing' }
StlivePharoClassBuilds >> slotName [

	^ nil
]

{ #category : 'lifecycle' }
StlivePharoClassBuilds >> start [

	StliveInstrumentation current hook: self into: { ShiftClassInstaller >> #make }
]
