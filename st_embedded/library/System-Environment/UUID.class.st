"
I am a random identifier of 16 bytes (version 4 of RFC 4122).
"
Class {
	#name : 'UUID',
	#superclass : 'Object',
	#instVars : [
		'uuidData'
	],
	#category : 'System-Environment',
	#package : 'System-Environment'
}

{ #category : 'instance creation' }
UUID class >> fromString: aString [

	^ self basicNew uuidData: (ByteArray readHexFrom: (aString copyWithout: $-))
]

{ #category : 'instance creation' }
UUID class >> nilUUID [

	^ self basicNew uuidData: (ByteArray new: 16)
]

{ #category : 'comparing' }
UUID >> < other [

	^ self asString < other asString
]

{ #category : 'comparing' }
UUID >> = other [

	^ self species == other species and: [ uuidData = other uuidData ]
]

{ #category : 'printing' }
UUID >> asString36 [

	^ (uuidData reversed asInteger printStringBase: 36) asLowercase
]

{ #category : 'comparing' }
UUID >> hash [

	^ uuidData hash
]

{ #category : 'initialization' }
UUID >> initialize [

	super initialize.
	uuidData := Random entropy: 16.
	uuidData at: 7 put: (uuidData at: 7) \\ 16 + 16r40.
	uuidData at: 9 put: (uuidData at: 9) \\ 64 + 16r80
]

{ #category : 'testing' }
UUID >> isNilUUID [

	^ self = UUID nilUUID
]

{ #category : 'printing' }
UUID >> printOn: aStream [

	| in |
	in := uuidData hex readStream.
	aStream nextPutAll: ('-' join: (#( 8 4 4 4 12 ) collect: [ :count | in next: count ]))
]

{ #category : 'accessing' }
UUID >> uuidData [

	^ uuidData
]

{ #category : 'accessing' }
UUID >> uuidData: aByteArray [

	uuidData := aByteArray
]
