"
The class of every block that the compiler makes.
"
Class {
	#name : 'FullBlockClosure',
	#superclass : 'BlockClosure',
	#category : 'Kernel-Methods',
	#package : 'Kernel-Methods'
}
