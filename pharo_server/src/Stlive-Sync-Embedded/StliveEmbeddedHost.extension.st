Extension { #name : 'StliveEmbeddedHost' }

{ #category : '*Stlive-Sync-Embedded' }
StliveEmbeddedHost >> adviceOnMissingClass [

	^ 'Check the name. If it is one of Pharo''s, the embedded runtime lacks it: run `stlive init`.'
]
