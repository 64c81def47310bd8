"
A directory that was to be created is there already.
"
Class {
	#name : 'DirectoryExists',
	#superclass : 'FileSystemError',
	#category : 'Files',
	#package : 'Files'
}
