"
A test is still running at the end of its time limit.
"
Class {
	#name : 'TestTookTooMuchTime',
	#superclass : 'Error',
	#category : 'SUnit',
	#package : 'SUnit'
}
