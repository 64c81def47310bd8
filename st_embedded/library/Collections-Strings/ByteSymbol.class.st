"
I am a symbol whose code points are all below 256.
"
Class {
	#name : 'ByteSymbol',
	#superclass : 'Symbol',
	#category : 'Collections-Strings',
	#package : 'Collections-Strings'
}
