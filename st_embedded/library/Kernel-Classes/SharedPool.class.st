"
The class variables of my subclasses are visible in every class that names them as a pool.
"
Class {
	#name : 'SharedPool',
	#superclass : 'Object',
	#category : 'Kernel-Classes',
	#package : 'Kernel-Classes'
}
