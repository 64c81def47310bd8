Extension { #name : 'Object' }

{ #category : '*Kernel-Changes' }
Object >> codeChangeAnnouncer [

	^ SystemAnnouncer uniqueInstance
]
