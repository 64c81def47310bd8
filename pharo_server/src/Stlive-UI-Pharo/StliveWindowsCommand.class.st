"
I list the open windows, front to back.
"
Class {
	#name : 'StliveWindowsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'accessing' }
StliveWindowsCommand class >> op [

	^ 'ui.windows'
]

{ #category : 'executing' }
StliveWindowsCommand >> execute [

	^ StliveWindows current lookAt: [ StliveWindows current windows collect: [ :each | each asJson ] ]
]
