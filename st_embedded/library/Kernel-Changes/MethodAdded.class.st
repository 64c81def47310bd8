"
A class has a new method.
"
Class {
	#name : 'MethodAdded',
	#superclass : 'MethodAnnouncement',
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}
