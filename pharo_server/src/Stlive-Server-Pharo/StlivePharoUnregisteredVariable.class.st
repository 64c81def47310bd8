"
I stand for a name that was undeclared when some old code was compiled. It may be declared by now, so I stay out of Pharo's registry of undeclared variables.
"
Class {
	#name : 'StlivePharoUnregisteredVariable',
	#superclass : 'UndeclaredVariable',
	#category : 'Stlive-Server-Pharo',
	#package : 'Stlive-Server-Pharo'
}

{ #category : 'registering' }
StlivePharoUnregisteredVariable >> register [

	
]
