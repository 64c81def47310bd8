"
I do to a widget what a user would: in the named window, or else in the frontmost one that has such a widget. Like a click elsewhere, I close the menus that had popped up.
"
Class {
	#name : 'StliveGesture',
	#superclass : 'StliveOperation',
	#instVars : [
		'action'
	],
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'private' }
StliveGesture >> candidates [

	^ (self at: 'window')
		  ifNil: [ StliveWindows current windows ]
		  ifNotNil: [ :name | { StliveWindows current windowNamed: name } ]
]

{ #category : 'running' }
StliveGesture >> findAction [
	"Answer a block, or refuse with a StliveError."

	^ self subclassResponsibility
]

{ #category : 'private' }
StliveGesture >> firstFound: aBlock [
	"aBlock answers a collection for a window."

	self candidates do: [ :each | (aBlock value: each) ifNotEmpty: [ :found | ^ found ] ].
	^ #(  )
]

{ #category : 'private' }
StliveGesture >> only: someWidgets flag: aString [

	someWidgets size = 1 ifTrue: [ ^ someWidgets first ].
	^ StliveError
		  code: 'ambiguous'
		  message: 'That could be the ' , (' or the ' join: (someWidgets collect: [ :each | each title ])) , '. Give ' , aString
			  , ' a name or reference from `stlive ui tree`.'
]

{ #category : 'running' }
StliveGesture >> prepare [

	action := StliveWindows current lookAt: [ self findAction ]
]

{ #category : 'running' }
StliveGesture >> value [

	StliveWindows current asUiProcessDo: [
		StliveWindows current closePopUpMenus.
		action value ].
	^ nil
]
