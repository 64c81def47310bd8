"
I answer the variables, superclass and traits that an existing class would get from a class builder, which I do not install.
"
Class {
	#name : 'StliveBuiltShapeCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveBuiltShapeCommand class >> op [

	^ 'class.built_shape'
]

{ #category : 'executing' }
StliveBuiltShapeCommand >> executeAlone [

	| builder |
	builder := (StliveHandles current at: (self at: 'ref') kindOf: StliveView) object.
	(builder isKindOf: ShiftClassBuilder) ifFalse: [ ^ nil ].
	^ (StliveDefinition classNamed: builder name asString) ifNotNil: [ :class | ((StliveShape of: class) builtBy: builder) fields ]
]
