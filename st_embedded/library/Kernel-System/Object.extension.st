Extension { #name : 'Object' }

{ #category : '*Kernel-System' }
Object >> ffiCall: signature [

	^ PharoOnly signalFor: 'FFI'
]

{ #category : '*Kernel-System' }
Object >> ffiCall: signature library: library [

	^ PharoOnly signalFor: 'FFI'
]

{ #category : '*Kernel-System' }
Object >> ffiCall: signature module: library [

	^ PharoOnly signalFor: 'FFI'
]

{ #category : '*Kernel-System' }
Object >> inform: aString [

	Transcript show: aString; cr
]

{ #category : '*Kernel-System' }
Object >> inspect [

	^ PharoOnly signalFor: 'The inspector window'
]

{ #category : '*Kernel-System' }
Object >> packageOrganizer [

	^ PackageOrganizer default
]

{ #category : '*Kernel-System' }
Object >> systemNavigation [

	^ SystemNavigation default
]
