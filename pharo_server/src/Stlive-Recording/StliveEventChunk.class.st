"
I am a piece of a StliveEventLog, or of an index of one. No write to me is ever recorded, as one to an Array would be.
"
Class {
	#name : 'StliveEventChunk',
	#superclass : 'Object',
	#type : 'variable',
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}
