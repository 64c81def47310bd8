"
A directory that an operation needs is missing.
"
Class {
	#name : 'DirectoryDoesNotExist',
	#superclass : 'FileSystemError',
	#category : 'Files',
	#package : 'Files'
}
