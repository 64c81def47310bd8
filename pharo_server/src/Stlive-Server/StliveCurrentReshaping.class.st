"
I hold the StliveReshaping that a process is in, or nil.
"
Class {
	#name : 'StliveCurrentReshaping',
	#superclass : 'ProcessLocalVariable',
	#category : 'Stlive-Server',
	#package : 'Stlive-Server'
}
