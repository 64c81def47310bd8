"
A socket could not listen, connect or send, or an HTTP request got no response.
"
Class {
	#name : 'NetworkError',
	#superclass : 'Error',
	#category : 'Kernel-Network',
	#package : 'Kernel-Network'
}
