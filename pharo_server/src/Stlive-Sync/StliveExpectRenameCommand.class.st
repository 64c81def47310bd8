"
I note that a class or slot is about to get a new name in the files, so that the sync which sees it renames in place.
"
Class {
	#name : 'StliveExpectRenameCommand',
	#superclass : 'StliveSyncCommand',
	#category : 'Stlive-Sync',
	#package : 'Stlive-Sync'
}

{ #category : 'accessing' }
StliveExpectRenameCommand class >> op [

	^ 'sync.expect_rename'
]

{ #category : 'executing' }
StliveExpectRenameCommand >> executeAlone [

	| renames |
	renames := self ledger renames copyWith: {
			           self at: 'class_name'.
			           self at: 'new_name'.
			           self optional: 'slot'.
			           self flag: 'class_side' }.
	self ledger renames: (renames last: (renames size min: 20)); advance.
	^ nil
]
