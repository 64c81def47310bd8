Extension { #name : 'StliveCodeMap' }

{ #category : '*Stlive-Testing' }
StliveCodeMap >> sendsInOrder [
	"As #sendAt: answers them."

	^ sends keys asArray sorted collect: [ :each | sends at: each ]
]
