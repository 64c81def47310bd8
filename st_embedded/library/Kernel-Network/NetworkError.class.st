"
A socket could not listen, connect or send.
"
Class {
	#name : 'NetworkError',
	#superclass : 'Error',
	#category : 'Kernel-Network',
	#package : 'Kernel-Network'
}
