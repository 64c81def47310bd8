"
A project keeps notes for Pharo's code critics in a subclass of me. I exist so that such a project loads.
"
Class {
	#name : 'PackageManifest',
	#superclass : 'Object',
	#category : 'System-Environment',
	#package : 'System-Environment'
}
