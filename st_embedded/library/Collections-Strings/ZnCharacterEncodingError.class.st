"
Bytes could not be turned into characters, or characters into bytes.
"
Class {
	#name : 'ZnCharacterEncodingError',
	#superclass : 'Error',
	#category : 'Collections-Strings',
	#package : 'Collections-Strings'
}
