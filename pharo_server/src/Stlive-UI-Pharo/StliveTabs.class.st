"
I am a notebook. My rows are its tabs, and my children the widgets of the page in front.
"
Class {
	#name : 'StliveTabs',
	#superclass : 'StliveChooser',
	#category : 'Stlive-UI-Pharo',
	#package : 'Stlive-UI-Pharo'
}

{ #category : 'testing' }
StliveTabs class >> accepts: aMorph [

	^ StliveKinds is: aMorph a: #TabGroupMorph
]

{ #category : 'reading' }
StliveTabs >> cellsAt: anIndex [

	^ { self class textIn: (morph tabSelectorMorph tabs at: anIndex) }
]

{ #category : 'actions' }
StliveTabs >> choosing: anIndex [

	^ [ morph selectedPageIndex: anIndex ]
]

{ #category : 'private' }
StliveTabs >> findChildren [

	^ self widgetsAmong: { morph contentMorph }
]

{ #category : 'accessing' }
StliveTabs >> role [

	^ 'tabs'
]

{ #category : 'reading' }
StliveTabs >> rowCount [

	^ morph tabSelectorMorph tabs size
]

{ #category : 'reading' }
StliveTabs >> selectedRows [

	^ { morph selectedPageIndex }
]
