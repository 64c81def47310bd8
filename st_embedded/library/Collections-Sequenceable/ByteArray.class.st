"
I hold a fixed number of integers from 0 to 255. #[1 2] makes an instance of me.
"
Class {
	#name : 'ByteArray',
	#superclass : 'ArrayedCollection',
	#type : 'bytes',
	#category : 'Collections-Sequenceable',
	#package : 'Collections-Sequenceable'
}

{ #category : 'instance creation' }
ByteArray class >> readHexFrom: aString [

	^ self withAll: (aString groupsOf: 2 atATimeCollect: [ :pair | Integer readFrom: pair base: 16 ])
]

{ #category : 'converting' }
ByteArray >> asByteArray [

	^ self
]

{ #category : 'converting' }
ByteArray >> asInteger [

	^ self inject: 0 into: [ :sum :each | sum * 256 + each ]
]

{ #category : 'converting' }
ByteArray >> asString [

	^ self collect: [ :each | Character value: each ] as: String
]

{ #category : 'converting' }
ByteArray >> base64Encoded [

	<primitive: 'Base64.encode'>
	^ self primitiveFailed
]

{ #category : 'converting' }
ByteArray >> hex [

	^ '' join: (self asArray collect: [ :each | ((each printStringBase: 16) padLeftTo: 2 with: $0) asLowercase ])
]

{ #category : 'testing' }
ByteArray >> isLiteral [

	^ self class == ByteArray
]

{ #category : 'printing' }
ByteArray >> printOn: aStream [

	aStream nextPutAll: '#['.
	self printOn: aStream delimiter: ' '.
	aStream nextPut: $]
]

{ #category : 'printing' }
ByteArray >> putOn: aStream [

	aStream nextPutAll: self
]

{ #category : 'converting' }
ByteArray >> utf8Decoded [

	<primitive: 'Utf8.decode'>
	^ ZnInvalidUTF8 signal: 'Illegal byte sequence for utf-8 encoding'
]
