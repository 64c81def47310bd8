"
I load a baseline's own package and the projects that it names as my groups, but none of its packages, and run none of its do-its.
"
Class {
	#name : 'StliveDependenciesLoad',
	#superclass : 'StliveBaselineLoad',
	#category : 'Stlive-Baselines-Pharo',
	#package : 'Stlive-Baselines-Pharo'
}

{ #category : 'accessing' }
StliveDependenciesLoad class >> kind [

	^ 'baseline.load_dependencies'
]

{ #category : 'loading' }
StliveDependenciesLoad >> load [

	| projects |
	(Smalltalk globals at: #Metacello) new baseline: (self at: 'name'); repository: (self at: 'repository'); get.
	projects := (Smalltalk globals at: ('BaselineOf' , (self at: 'name')) asSymbol) version projects.
	(self at: 'groups') do: [ :name | self loadProject: (projects detect: [ :each | each name = name ]) ]
]

{ #category : 'loading' }
StliveDependenciesLoad >> loadProject: aSpec [

	| spec metacello |
	spec := (aSpec respondsTo: #projectReference) ifTrue: [ aSpec projectReference ] ifFalse: [ aSpec ].
	metacello := (Smalltalk globals at: #Metacello) new.
	spec isBaselineOfProjectSpec ifTrue: [ metacello baseline: spec baseName ] ifFalse: [ metacello configuration: spec baseName; version: spec versionString ].
	spec repositoryDescriptions do: [ :each | metacello repository: each ].
	metacello onConflict: [ :conflict :loaded :incoming | self settle: conflict about: incoming baseName ].
	spec loads ifNil: [ metacello load ] ifNotNil: [ :groups | metacello load: groups ]
]
