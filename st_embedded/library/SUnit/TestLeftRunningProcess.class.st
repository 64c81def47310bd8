"
A process that the test forked is still running, and the test had asked to fail for that.
"
Class {
	#name : 'TestLeftRunningProcess',
	#superclass : 'DirtyTestError',
	#category : 'SUnit',
	#package : 'SUnit'
}
