"
A text is not well-formed JSON.
"
Class {
	#name : 'STONReaderError',
	#superclass : 'Error',
	#category : 'Json',
	#package : 'Json'
}
