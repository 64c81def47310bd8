"
I am a symbol with a code point of 256 or more.
"
Class {
	#name : 'WideSymbol',
	#superclass : 'Symbol',
	#category : 'Collections-Strings',
	#package : 'Collections-Strings'
}
