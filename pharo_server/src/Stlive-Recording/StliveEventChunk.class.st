"
I am a piece of a StliveEventLog. No write to me is ever recorded, as one to an Array would be.
"
Class {
	#name : 'StliveEventChunk',
	#superclass : 'Object',
	#type : 'variable',
	#category : 'Stlive-Recording',
	#package : 'Stlive-Recording'
}
