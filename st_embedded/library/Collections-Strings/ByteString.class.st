"
I am a string whose code points are all below 256.
"
Class {
	#name : 'ByteString',
	#superclass : 'String',
	#category : 'Collections-Strings',
	#package : 'Collections-Strings'
}
