"
I turn JSON text into Dictionaries, Arrays, Strings, numbers, Booleans and nil, and back.
"
Class {
	#name : 'STONJSON',
	#superclass : 'Object',
	#category : 'Json',
	#package : 'Json'
}

{ #category : 'private' }
STONJSON class >> encode: anObject pretty: aBoolean [

	<primitive: 'Json.encode'>
	^ STONWriterError signal: 'Wrong object class for JSON mode'
]

{ #category : 'reading' }
STONJSON class >> fromStream: aStream [

	^ self fromString: aStream upToEnd
]

{ #category : 'reading' }
STONJSON class >> fromString: aString [

	<primitive: 'Json.decode'>
	^ STONReaderError signal: (self problemIn: aString)
]

{ #category : 'private' }
STONJSON class >> problemIn: aString [

	<primitive: 'Json.problem'>
	^ 'JSON is read from a string'
]

{ #category : 'writing' }
STONJSON class >> put: anObject onStream: aStream [

	aStream nextPutAll: (self toString: anObject)
]

{ #category : 'writing' }
STONJSON class >> put: anObject onStreamPretty: aStream [

	aStream nextPutAll: (self toStringPretty: anObject)
]

{ #category : 'writing' }
STONJSON class >> toString: anObject [

	^ self encode: anObject pretty: false
]

{ #category : 'writing' }
STONJSON class >> toStringPretty: anObject [
	"Pharo puts a space into an empty object or list. Brackets inside a string never end a line."
	^ (self encode: anObject pretty: true)
		copyWithRegex: '(\{\}|\[\]),?$'
		matchesTranslatedUsing: [ :each | (each first: 1) , ' ' , each allButFirst ]
]
