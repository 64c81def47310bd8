Extension { #name : 'Object' }

{ #category : '*Kernel-System' }
Object >> packageOrganizer [

	^ PackageOrganizer default
]

{ #category : '*Kernel-System' }
Object >> systemNavigation [

	^ SystemNavigation default
]
