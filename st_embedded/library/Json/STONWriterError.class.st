"
An object has no form in JSON.
"
Class {
	#name : 'STONWriterError',
	#superclass : 'Error',
	#category : 'Json',
	#package : 'Json'
}
