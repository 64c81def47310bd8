"
A process that the test forked has raised an exception that nothing handled.
"
Class {
	#name : 'TestFailedByForkedProcess',
	#superclass : 'DirtyTestError',
	#category : 'SUnit',
	#package : 'SUnit'
}
