"
A file could not be read, written, renamed or deleted. The message gives the reason.
"
Class {
	#name : 'FileException',
	#superclass : 'Error',
	#category : 'Files',
	#package : 'Files'
}
