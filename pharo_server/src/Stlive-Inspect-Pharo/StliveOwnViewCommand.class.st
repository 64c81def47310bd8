"
I build only those of an object's own views that have a title.
"
Class {
	#name : 'StliveOwnViewCommand',
	#superclass : 'StliveInspectCommand',
	#category : 'Stlive-Inspect-Pharo',
	#package : 'Stlive-Inspect-Pharo'
}

{ #category : 'accessing' }
StliveOwnViewCommand class >> op [

	^ 'object.view'
]

{ #category : 'executing' }
StliveOwnViewCommand >> execute [

	| views |
	views := StliveHandles current at: (self at: 'ref') kindOf: StliveOwnViews.
	^ views serve: (views partsTitled: (self at: 'title')) with: self printer
]
