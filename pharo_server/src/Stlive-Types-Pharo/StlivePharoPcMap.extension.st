Extension { #name : 'StlivePharoPcMap' }

{ #category : '*Stlive-Types-Pharo' }
StlivePharoPcMap >> pcThatBeginsAt: anOffset [
	"Of the base code's instruction whose first byte is at anOffset, from 0; nil in the middle of one."

	| pc |
	pc := pcs at: anOffset + 1 ifAbsent: [ ^ nil ].
	^ (pc > 0 and: [ anOffset = 0 or: [ (pcs at: anOffset) ~= pc ] ]) ifTrue: [ pc ]
]
