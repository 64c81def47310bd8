"
I am a string with a code point of 256 or more.
"
Class {
	#name : 'WideString',
	#superclass : 'String',
	#category : 'Collections-Strings',
	#package : 'Collections-Strings'
}
