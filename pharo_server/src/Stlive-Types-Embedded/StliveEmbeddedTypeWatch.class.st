"
I have the runtime note the classes. It knows the source of each instruction, so its places are keys already.
"
Class {
	#name : 'StliveEmbeddedTypeWatch',
	#superclass : 'StliveTypeWatch',
	#category : 'Stlive-Types-Embedded',
	#package : 'Stlive-Types-Embedded'
}

{ #category : 'reading' }
StliveEmbeddedTypeWatch >> keysIn: aMethod [

	^ [ :place | place ]
]

{ #category : 'watching' }
StliveEmbeddedTypeWatch >> lift [

	CompiledMethod noteClassesIn: #(  )
]

{ #category : 'watching' }
StliveEmbeddedTypeWatch >> put [

	CompiledMethod noteClassesIn: methods
]

{ #category : 'reading' }
StliveEmbeddedTypeWatch >> takeSightingsDo: aBlock [

	CompiledMethod takeNotedClasses do: [ :each | aBlock value: each first value: each last ]
]
