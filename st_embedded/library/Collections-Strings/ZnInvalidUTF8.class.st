"
Bytes that should be UTF-8 are not.
"
Class {
	#name : 'ZnInvalidUTF8',
	#superclass : 'ZnCharacterEncodingError',
	#category : 'Collections-Strings',
	#package : 'Collections-Strings'
}
