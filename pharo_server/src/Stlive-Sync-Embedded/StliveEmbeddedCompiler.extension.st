Extension { #name : 'StliveEmbeddedCompiler' }

{ #category : '*Stlive-Sync-Embedded' }
StliveEmbeddedCompiler >> define: aShape [

	StliveReshaping current ifNotNil: [ :reshaping | reshaping announce ].
	Smalltalk classInstaller make: [ :builder |
		builder name: aShape className.
		aShape isForTrait ifTrue: [ builder beTrait ] ifFalse: [ builder superclass: aShape newSuperclass ].
		builder
			layout: (self layoutNamed: aShape layoutName);
			slots: (aShape namesOn: 'instance');
			classSlots: (aShape namesOn: 'class');
			sharedVariables: (aShape namesOn: 'shared');
			sharedPools: aShape pools;
			traitComposition: (aShape traits ifNil: [ '' ]);
			classTraitComposition: (aShape classTraits ifNil: [ '' ]);
			package: aShape packageName;
			tag: aShape tag ]
]

{ #category : '*Stlive-Sync-Embedded' }
StliveEmbeddedCompiler >> layoutNameOf: aClass [

	aClass isFixed ifTrue: [ ^ 'normal' ].
	^ aClass isBytes ifTrue: [ 'bytes' ] ifFalse: [ 'variable' ]
]

{ #category : '*Stlive-Sync-Embedded' }
StliveEmbeddedCompiler >> layoutNamed: aString [

	(#( 'normal' 'ephemeron' ) includes: aString) ifTrue: [ ^ FixedLayout ].
	^ aString = 'bytes' ifTrue: [ ByteLayout ] ifFalse: [ VariableLayout ]
]

{ #category : '*Stlive-Sync-Embedded' }
StliveEmbeddedCompiler >> slotDefinitionsOf: aBehavior [

	^ aBehavior localSlots asArray collect: [ :each | each name asString ]
]

{ #category : '*Stlive-Sync-Embedded' }
StliveEmbeddedCompiler >> tagOf: aClass [

	^ aClass tagName isEmpty ifFalse: [ aClass tagName asString ]
]

{ #category : '*Stlive-Sync-Embedded' }
StliveEmbeddedCompiler >> undeclaredIn: aMethod [

	^ (aMethod undeclaredReferences reject: [ :each | Smalltalk globals includesKey: each first name ])
		  collect: [ :each | { each first name asString. each second } ]
]
