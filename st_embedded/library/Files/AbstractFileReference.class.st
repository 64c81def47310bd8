"
I am the superclass of FileReference, where projects written for Pharo put their extensions for files.
"
Class {
	#name : 'AbstractFileReference',
	#superclass : 'Object',
	#category : 'Files',
	#package : 'Files'
}
