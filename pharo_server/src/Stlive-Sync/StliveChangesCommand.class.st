"
I answer the journal's records, newest first, or the one that is asked for.
"
Class {
	#name : 'StliveChangesCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveChangesCommand class >> op [

	^ 'changes.list'
]

{ #category : 'executing' }
StliveChangesCommand >> execute [

	| records first |
	records := (self optional: 'change')
		           ifNil: [ StliveJournal current records reversed ]
		           ifNotNil: [ :id | { StliveJournal current recordNumbered: id } ].
	first := (self at: 'offset') min: records size.
	^ { 'total' -> records size. 'changes' -> (records copyFrom: first + 1 to: (first + (self at: 'limit') min: records size)) } asDictionary
]
