"
A file that was to be read is missing.
"
Class {
	#name : 'FileDoesNotExistException',
	#superclass : 'FileException',
	#category : 'Files',
	#package : 'Files'
}
