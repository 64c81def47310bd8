"
I am the comment of a class. An empty comment is an absent one.
"
Class {
	#name : 'StliveCommentDefinition',
	#superclass : 'StliveDefinition',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'changing' }
StliveCommentDefinition >> install: aText [

	self existingOwner comment: aText
]

{ #category : 'changing' }
StliveCommentDefinition >> remove [

	self owner ifNotNil: [ :class | class comment: '' ]
]

{ #category : 'accessing' }
StliveCommentDefinition >> text [

	^ self owner ifNotNil: [ :class | (class hasComment and: [ class comment notEmpty ]) ifTrue: [ class comment asString ] ]
]
