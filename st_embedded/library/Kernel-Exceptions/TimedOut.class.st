"
Ends a block that `valueWithin:onTimeout:` gave too little time.
"
Class {
	#name : 'TimedOut',
	#superclass : 'Notification',
	#category : 'Kernel-Exceptions',
	#package : 'Kernel-Exceptions'
}
