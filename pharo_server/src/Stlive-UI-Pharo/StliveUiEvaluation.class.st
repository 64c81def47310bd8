"
I evaluate source text as Morphic's process, between two of its cycles.
"
Class {
	#name : 'StliveUiEvaluation',
	#superclass : 'StliveEvaluation',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'accessing' }
StliveUiEvaluation class >> kind [

	^ 'ui.evaluate'
]

{ #category : 'running' }
StliveUiEvaluation >> prepare [

	StliveWindows current checkPresent.
	super prepare
]

{ #category : 'running' }
StliveUiEvaluation >> value [

	^ StliveWindows current asUiProcessDo: [ super value ]
]
