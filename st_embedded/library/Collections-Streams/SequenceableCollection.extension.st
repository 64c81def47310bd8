Extension { #name : 'SequenceableCollection' }

{ #category : '*Collections-Streams' }
SequenceableCollection class >> streamContents: aBlock limitedTo: count [

	| stream |
	stream := LimitedWriteStream on: self new.
	stream limit: count do: [ ^ stream contents ].
	aBlock value: stream.
	^ stream contents
]
