"
A method was removed.
"
Class {
	#name : 'MethodRemoved',
	#superclass : 'MethodAnnouncement',
	#category : 'Kernel-Changes',
	#package : 'Kernel-Changes'
}
