"
I answer the widgets of one window, or of all from front to back, as trees.
"
Class {
	#name : 'StliveWidgetsCommand',
	#superclass : 'StliveCommand',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'accessing' }
StliveWidgetsCommand class >> op [

	^ 'ui.tree'
]

{ #category : 'executing' }
StliveWidgetsCommand >> execute [

	| windows |
	windows := StliveWindows current.
	^ windows lookAt: [
		  ((self optional: 'window') ifNil: [ windows windows ] ifNotNil: [ :name | { windows windowNamed: name } ])
			  collect: [ :each | each asTreeWithRows: ((self at: 'rows') min: 1000) ] ]
]
