Extension { #name : 'StliveService' }

{ #category : '*Stlive-Testing' }
StliveService >> testObserverFor: aRequest [
	"A StliveTestObserver for that plain run, or nil."

	^ nil
]
